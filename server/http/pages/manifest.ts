import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Manifest, ManifestChunk } from 'vite'

/** The head tags that load an entry, and preload the lazy modules that it is about to import. Both are source paths. */
export type AssetTags = (entry: string, lazyModules?: string[]) => string

export function builtAssetTags(clientDir: string): AssetTags {
  const manifest: Manifest = JSON.parse(readFileSync(join(clientDir, '.vite/manifest.json'), 'utf8'))
  const latinFont = Object.values(manifest).find(({ file }) => /inter-latin-opsz-normal/.test(file))

  return (entry, lazyModules = []) => {
    const chunks = withImports(manifest, [entry, ...lazyModules])
    const [script, ...imports] = chunks.map(({ file }) => file)
    const styles = new Set(chunks.flatMap(({ css = [] }) => css))
    return [
      ...[...styles].map((file) => `<link rel="stylesheet" href="/${file}">`),
      latinFont ? `<link rel="preload" as="font" type="font/woff2" crossorigin href="/${latinFont.file}">` : '',
      // The page is readable without its scripts, so they give way to the styles and the font.
      `<script type="module" fetchpriority="low" src="/${script}"></script>`,
      ...imports.map((file) => `<link rel="modulepreload" fetchpriority="low" href="/${file}">`),
    ].join('')
  }
}

function withImports(manifest: Manifest, sources: string[]): ManifestChunk[] {
  const names = new Set(sources)
  const chunks: ManifestChunk[] = []
  // A set's iterator also visits what is added on the way.
  for (const name of names) {
    const chunk = manifest[name]
    if (!chunk) throw new Error(`The build has no ${name}.`)
    chunks.push(chunk)
    for (const imported of chunk.imports ?? []) names.add(imported)
  }
  return chunks
}
