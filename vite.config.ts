import tailwind from '@tailwindcss/vite'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'
import { brandImages } from './scripts/vite/brand-images.ts'
import { precompress } from './scripts/vite/precompress.ts'

const entries = ['client/entry.tsx', 'client/admin/entry.tsx']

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
        rolldownOptions: { input: entries },
      },
    },
    ssr: {
      // A dev dependency, so an installed package does not have it.
      resolve: { noExternal: command === 'build' ? ['lucide-react'] : [] },
      build: {
        outDir: 'dist/node',
        target: 'node20',
        rolldownOptions: {
          input: { cipher: 'cli/main.ts', 'word-reader': 'server/services/briefings/word/worker.ts' },
        },
      },
    },
  },
}))
