import { readdirSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { type PreparedResponse, prepareUncompressed } from './prepared-response.ts'

/** Takes a path such as `favicon.svg`, and returns nothing if the build has no such file. */
export type BuiltFiles = (path: string) => Promise<PreparedResponse> | undefined

/** A file of any other kind, such as the build's manifest, is not served. */
const types: Record<string, string> = {
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
}

/** The browser's files. Each is read on first use and then kept, which is about 3 MB for all of them. */
export function builtFiles(clientDir: string): BuiltFiles {
  const paths = new Set(readdirSync(clientDir, { recursive: true, encoding: 'utf8' }))
  const kept = new Map<string, PreparedResponse>()

  async function read(path: string, type: string): Promise<PreparedResponse> {
    const contentOf = (suffix: string): Promise<Buffer> => readFile(join(clientDir, path + suffix))
    const file = prepareUncompressed(type, await contentOf(''))
    // Under assets/, a name holds a hash of the content.
    file.headers['cache-control'] =
      `public, ${path.startsWith('assets/') ? 'max-age=31536000, immutable' : 'max-age=86400'}`
    if (paths.has(`${path}.br`)) {
      file.compressed = { br: await contentOf('.br'), gzip: await contentOf('.gz') }
      file.headers.vary = 'accept-encoding'
    }
    kept.set(path, file)
    return file
  }

  return (path) => {
    const type = paths.has(path) && types[extname(path)]
    if (!type) return undefined
    const file = kept.get(path)
    return file ? Promise.resolve(file) : read(path, type)
  }
}
