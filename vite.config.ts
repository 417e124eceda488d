import tailwind from '@tailwindcss/vite'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'
import { brandImages } from './scripts/vite/brand-images.ts'
import { precompress } from './scripts/vite/precompress.ts'

const entries = ['client/entry.tsx', 'client/admin/entry.tsx']

// With all that they import. Otherwise that is some twenty tiny files, each a round trip on a phone.
const siteChunk = {
  name: 'site',
  test: /client\/(pages\/home\/(?!page\.tsx)|components\/(layout\/|newsletter\/|metadata|call-to-action))/,
}

const bundledPackages = [
  // A dev dependency, so an installed package does not have it.
  'lucide-react',
  // Hundreds of small modules between them, which Node is slow to load one by one.
  'chrono-node',
  'kysely',
  'zod',
  // It must use the same copy of zod, and brings its one dependency along.
  'fastify-type-provider-zod',
  '@fastify/error',
]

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
      resolve: { noExternal: command === 'build' ? bundledPackages : [] },
      build: {
        outDir: 'dist/node',
        target: 'node20',
        rolldownOptions: {
          input: {
            cipher: 'cli/main.ts',
            'document-worker': 'server/document-worker.ts',
            'share-image-process': 'server/http/pages/artwork/share-image-process.ts',
          },
        },
      },
    },
  },
}))
