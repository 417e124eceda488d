import tailwind from '@tailwindcss/vite'
import react from '@vitejs/plugin-react'
import { defineConfig, type EnvironmentOptions } from 'vite'
import manifest from './package.json' with { type: 'json' }
import { brandImages } from './scripts/vite/brand-images.ts'
import { precompress } from './scripts/vite/precompress.ts'

const entries = ['client/entry.tsx', 'client/admin/entry.tsx']

// With all that they import. Otherwise that is some twenty tiny files, each a round trip on a phone.
const siteChunk = {
  name: 'site',
  test: /client\/(pages\/home\/(?!page\.tsx)|components\/(layout\/|newsletter\/|metadata|call-to-action))/,
}

// Fastify asks for these only where it is given no compilers, or is called without a socket, as tests do.
const neverLoaded = ['@fastify/ajv-compiler', '@fastify/fast-json-stringify-compiler', 'light-my-request']

// Node is slow to load hundreds of small modules, so the server's libraries are bundled too, and are dev dependencies.
// An installed package needs only `dependencies`: native code and fonts.
const bundledLibraries = {
  resolve: { noExternal: true, external: [...Object.keys(manifest.dependencies), ...neverLoaded] },
  define: { 'process.env.NODE_ENV': '"production"' },
} satisfies EnvironmentOptions

export default defineConfig(({ command }) => ({
  appType: 'custom',
  publicDir: false,
  plugins: [react(), tailwind(), brandImages(), precompress()],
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
    ssr: {
      ...(command === 'build' && bundledLibraries),
      build: {
        outDir: 'dist/node',
        target: 'node20',
        rolldownOptions: {
          input: {
            cipher: 'cli/main.ts',
            'document-worker': 'server/document-worker.ts',
            'share-image-process': 'server/http/pages/artwork/share-image-process.ts',
          },
          // Names are kept for stack traces. Without comments and spaces there is half as much to parse and to hold.
          output: {
            minify: { mangle: false, compress: false, codegen: { asciiOnly: true } },
            comments: { legal: true, jsdoc: false, annotation: false },
          },
        },
      },
    },
  },
}))
