import { fileURLToPath } from 'node:url'
import tailwind from '@tailwindcss/vite'
import react from '@vitejs/plugin-react'
import { defineConfig, type EnvironmentOptions, type Rolldown } from 'vite'
import manifest from './package.json' with { type: 'json' }
import { brandImages } from './scripts/vite/brand-images.ts'
import { precompress } from './scripts/vite/precompress.ts'

const entries = ['client/entry.tsx', 'client/admin/entry.tsx']

// With all that they import. Otherwise that is some twenty tiny files, each a round trip on a phone.
const siteChunk = {
  name: 'site',
  test: /client\/(pages\/home\/(?!page\.tsx)|components\/(layout\/|newsletter\/sign-up|metadata|call-to-action))/,
}

// Parsing the server as one file leaves it 20 MiB larger for good.
const largeLibraries = ['react-dom', 'kysely', 'fastify', 'zod', 'temporal-polyfill', 'html-to-text'].map((name) => ({
  name,
  test: new RegExp(`node_modules/${name}/`),
}))

// Half of react-dom/server is a streaming renderer, which nothing here uses.
const stringRenderer = fileURLToPath(
  new URL('node_modules/react-dom/cjs/react-dom-server-legacy.node.production.js', import.meta.url),
)

// Fastify asks for these only where it is given no compilers, or is called without a socket, as tests do.
const neverLoaded = ['@fastify/ajv-compiler', '@fastify/fast-json-stringify-compiler', 'light-my-request']

/**
 * Node is slow to load hundreds of small modules, so libraries are bundled too, and are dev dependencies. An installed
 * package needs only `dependencies`: native code and fonts.
 */
function nodeBuild(
  outDir: string,
  input: Record<string, string>,
  groups: Rolldown.CodeSplittingGroup[] = [],
): EnvironmentOptions {
  return {
    consumer: 'server',
    resolve: { noExternal: true, external: [...Object.keys(manifest.dependencies), ...neverLoaded] },
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir,
      target: 'node20',
      rolldownOptions: {
        input,
        // Less to parse and to hold, while functions keep their names for stack traces.
        output: {
          codeSplitting: { groups },
          minify: {
            mangle: { keepNames: true },
            compress: { keepNames: { function: true, class: true } },
            codegen: { asciiOnly: true },
          },
          comments: { legal: true, jsdoc: false, annotation: false },
        },
      },
    },
  }
}

export default defineConfig(({ command }) => ({
  appType: 'custom',
  publicDir: false,
  plugins: [react(), tailwind(), brandImages(), precompress()],
  resolve: { alias: command === 'build' ? { 'react-dom/server': stringRenderer } : [] },
  optimizeDeps: { entries },
  builder: {},
  environments: {
    client: {
      build: {
        outDir: 'dist/client',
        manifest: true,
        // The content security policy allows no data: fonts or scripts.
        assetsInlineLimit: 0,
        modulePreload: { polyfill: false },
        rolldownOptions: {
          input: entries,
          output: { codeSplitting: { groups: [siteChunk] } },
        },
      },
    },
    ...(command === 'build' && {
      ssr: nodeBuild('dist/node', {
        cipher: 'cli/main.ts',
        'document-worker': 'server/document-worker.ts',
        'share-image-process': 'server/http/pages/artwork/share-image-process.ts',
      }),
      server: nodeBuild('dist/server', { server: 'cli/server-main.ts' }, largeLibraries),
    }),
  },
}))
