import { readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { loadConfig } from '../../server/config.ts'
import { CipherError } from '../../server/errors.ts'
import { installedIn } from '../../server/installation.ts'
import { briefingMail } from '../../server/mail/templates/briefing.tsx'
import { readBriefing } from '../../server/services/briefings/read.ts'
import { differencesFromPage } from './compare-page.ts'
import { renderPages } from './libreoffice.ts'
import { linesOfMail } from './mail.ts'
import { type Paragraph, readPage } from './page.ts'
import type { Verdict } from './verdict.ts'

/** Compares the mail of each Word file in the folders with LibreOffice's rendering of it. */
export async function* checkAgainstLibreOffice(folders: string[]): AsyncGenerator<Verdict> {
  const paths = folders.flatMap(wordFilesIn)
  const pages = await renderPages(paths)
  for (const [index, path] of paths.entries()) {
    const page = pages[index]
    if (page) yield { path, faults: await faultsOf(path, readPage(page)) }
    else yield { path, faults: [], skipped: 'LibreOffice cannot open it' }
  }
}

function wordFilesIn(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => /^(?!~\$).*\.docx?$/i.test(name))
  if (names.length === 0) throw new Error(`${folder} has no Word files.`)
  return names.sort().map((name) => join(folder, name))
}

async function faultsOf(path: string, page: Paragraph[]): Promise<string[]> {
  // npm runs scripts from the project's root.
  const context = { config: loadConfig(resolve('data'), {}), installation: installedIn(resolve('dist')) }
  try {
    const { briefing } = await readBriefing(context, readFileSync(path))
    const { html, text } = briefingMail(context.config, briefing, { audience: 'preview', subject: '' })
    const inHtml = differencesFromPage(page, linesOfMail(html), briefing)
    const inText = differencesFromPage(page, text.replace(/ <(?:https?|mailto):\S+>/g, ''), briefing)
    const faults = [
      ...inHtml.map((fault) => (inText.includes(fault) ? fault : `in the HTML, ${fault}`)),
      ...inText.filter((fault) => !inHtml.includes(fault)).map((fault) => `in the text part, ${fault}`),
    ]
    // A warning may be the reason for a loss.
    return faults.length > 0 ? [...faults, ...briefing.warnings.map((warning) => `(warned: ${warning})`)] : []
  } catch (error) {
    if (!(error instanceof CipherError)) throw error
    return page.length > 0 ? [`refused: ${error.message}`] : []
  }
}
