import { join } from 'node:path'

/** Where the built files are. Only an entry file can know, since bundling moves every other module. */
export interface Installation {
  /** The browser's files. */
  clientDir: string
  /** What `cipher serve` runs. */
  server: string
  /** The worker that reads Word and Markdown. */
  documentWorker: string
  /** The process that draws share images. */
  shareImageProcess: string
}

export function installedIn(distDir: string): Installation {
  return {
    clientDir: join(distDir, 'client'),
    server: join(distDir, 'server/server.js'),
    documentWorker: join(distDir, 'node/document-worker.js'),
    shareImageProcess: join(distDir, 'node/share-image-process.js'),
  }
}
