/** Where the built files are. Only an entry file can know, since bundling moves every other module. */
export interface Installation {
  /** The browser's files. */
  clientDir: string
  /** The worker that reads Word files. */
  wordReader: string
}
