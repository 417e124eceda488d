import tailwind from '@tailwindcss/vite'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'

export default defineConfig({
  appType: 'custom',
  publicDir: 'client/public',
  plugins: [react(), tailwind()],
  builder: {},
  environments: {
    client: {
      build: {
        outDir: 'dist/client',
        manifest: true,
        // The content security policy allows no data: fonts or scripts.
        assetsInlineLimit: 0,
        modulePreload: { polyfill: false },
        rolldownOptions: { input: 'client/entry.tsx' },
      },
    },
    ssr: {
      // A dev dependency, so an installed package does not have it.
      resolve: { noExternal: ['lucide-react'] },
      build: {
        outDir: 'dist/node',
        target: 'node20',
        copyPublicDir: false,
        rolldownOptions: {
          input: { cipher: 'cli/main.ts', 'word-reader': 'server/services/briefings/word/worker.ts' },
        },
      },
    },
  },
})
