import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync } from 'node:fs'
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { CipherError, causeOf } from '../../errors.ts'
import { refusal } from '../refusals.ts'
import type { Format } from './format.ts'

const systemPath = '/usr/bin:/bin'

/** Named, since LibreOffice would otherwise read a damaged file as plain text. */
const filters: Record<Format, string> = {
  docx: 'MS Word 2007 XML',
  doc: 'MS Word 97',
  word6: 'MS WinWord 6.0',
  rtf: 'Rich Text Format',
}

const settings = [
  ['Common/Security/Scripting', 'BlockUntrustedRefererLinks', 'true'],
  ['Common/Security/Scripting', 'DisableMacrosExecution', 'true'],
  ['Common/Security/Scripting', 'DisableActiveContent', 'true'],
  ['Writer/Content/Update', 'Link', '2'],
].map(
  ([path, name, value]) =>
    `<item oor:path="/org.openoffice.Office.${path}"><prop oor:name="${name}"><value>${value}</value></prop></item>`,
)

/** Looks on PATH, and in the places that cron's PATH leaves out. */
export function findLibreOffice(): string | null {
  const bundles = existsSync('/opt') ? readdirSync('/opt').filter((name) => name.startsWith('libreoffice')) : []
  const folders = [
    ...(process.env.PATH || systemPath).split(delimiter).filter(Boolean),
    '/usr/local/bin',
    ...bundles.map((name) => join('/opt', name, 'program')),
    '/Applications/LibreOffice.app/Contents/MacOS',
  ]
  return folders.map((folder) => join(folder, 'soffice')).find((path) => existsSync(path)) ?? null
}

/** Converts in a throw-away profile that runs no macro and follows no link. */
export async function convertToDocx(
  program: string,
  file: Uint8Array,
  format: Format,
  milliseconds: number,
): Promise<Uint8Array> {
  const folder = await mkdtemp(join(tmpdir(), 'cipher-word-'))
  try {
    await mkdir(join(folder, 'profile/user'), { recursive: true })
    await writeFile(
      join(folder, 'profile/user/registrymodifications.xcu'),
      `<oor:items xmlns:oor="http://openoffice.org/2001/registry">${settings.join('')}</oor:items>`,
    )
    await writeFile(join(folder, 'briefing.doc'), file)
    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`
    const job = [`--infilter=${filters[format]}`, '--convert-to', `docx:${filters.docx}`, 'briefing.doc']
    await run(program, [profile, '--headless', '--norestore', ...job], folder, milliseconds)
    // Its exit code is 0 whether or not it could read the file.
    if (!existsSync(join(folder, 'briefing.docx'))) throw refusal('damaged')
    return await readFile(join(folder, 'briefing.docx'))
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 })
  }
}

async function run(program: string, args: string[], folder: string, milliseconds: number): Promise<void> {
  const env = { PATH: systemPath, HOME: folder, TMPDIR: folder }
  // In a process group of its own, since `soffice` only launches the real program.
  const child = spawn(program, args, { cwd: folder, env, stdio: 'ignore', detached: true })
  const signal = AbortSignal.timeout(milliseconds)
  try {
    await once(child, 'exit', { signal })
  } catch (error) {
    if (!signal.aborted || !child.pid) throw new CipherError('failed', `LibreOffice did not start: ${causeOf(error)}.`)
    process.kill(-child.pid, 'SIGKILL')
    await once(child, 'exit')
    throw refusal('tooSlow')
  }
}
