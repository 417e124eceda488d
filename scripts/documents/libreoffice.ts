import { execFileSync } from 'node:child_process'
import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { extname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { findLibreOffice } from '../../server/documents/word/libreoffice.ts'
import { inTemporaryFolder } from '../bench/harness.ts'

const trackedDeletion = /<w:(del|moveFrom) [^>]*(?<!\/)>.*?<\/w:\1>/gs
const struckThrough = /<w:d?strike(?: w:val="(?:true|1|on)")?\/>/g

/** LibreOffice's XHTML of each Word file, or null for one that it cannot open. */
export function renderPages(paths: string[]): Promise<(string | null)[]> {
  return inTemporaryFolder(async (folder) => {
    // By number, since a.doc and a.docx would both become a.xhtml.
    const named = (extension: string): string[] => paths.map((_, index) => join(folder, index + extension))
    for (const [index, path] of paths.entries()) copyFileSync(path, join(folder, index + extname(path).toLowerCase()))

    convert(folder, named('.doc').filter(existsSync), 'docx:MS Word 2007 XML')
    const documents = named('.docx').filter(existsSync)
    for (const path of documents) writeFileSync(path, forExport(readFileSync(path)))
    convert(folder, documents, 'xhtml:XHTML Writer File')
    return named('.xhtml').map((page) => (existsSync(page) && readFileSync(page, 'utf8')) || null)
  })
}

function convert(folder: string, paths: string[], format: string): void {
  if (paths.length === 0) return
  const program = findLibreOffice()
  if (!program) throw new Error('This comparison needs LibreOffice, which is not installed.')
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`
  const job = ['--headless', '--norestore', '--convert-to', format, ...paths]
  execFileSync(program, [profile, ...job], { cwd: folder, stdio: 'ignore' })
}

/**
 * The XHTML would show deleted and struck text like any other, and work out a file-name field from the copy's name.
 * Pictures are left out, since they only slow the export.
 */
function forExport(file: Uint8Array): Uint8Array {
  try {
    const parts = unzipSync(file, { filter: ({ name }) => !name.startsWith('word/media/') })
    for (const [name, part] of Object.entries(parts).filter(([name]) => /^word\/\w+\.xml$/.test(name))) {
      const xml = strFromU8(part).replace(trackedDeletion, '').replace(struckThrough, '<w:vanish/>')
      parts[name] = strToU8(xml.replace(/<w:fldSimple w:instr=" ?FILENAME[^>]*>(.*?)<\/w:fldSimple>/gs, '$1'))
    }
    return zipSync(parts, { level: 0 })
  } catch {
    // Whether a damaged or encrypted file opens is for LibreOffice to say.
    return file
  }
}
