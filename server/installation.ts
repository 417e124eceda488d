import { join } from 'node:path'

/** Where the built files are. Only an entry file can know, since bundling moves every other module. */
export interface Installation {
  /** The browser's files. */
  clientDir: string
  /** The worker that reads Word files. */
  wordReader: string
  /** The process that draws share images. */
  shareImageProcess: string
}

export function installedIn(distDir: string): Installation {
  return {
    clientDir: join(distDir, 'client'),
    wordReader: join(distDir, 'node/word-reader.js'),
    shareImageProcess: join(distDir, 'node/share-image-process.js'),
  }
}
