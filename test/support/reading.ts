import { differences } from '../../scripts/documents/compare.ts'
import { loadConfig } from '../../server/config.ts'
import { findLibreOffice } from '../../server/documents/word/libreoffice.ts'
import { CipherError } from '../../server/errors.ts'
import { briefingMail } from '../../server/mail/templates/briefing.tsx'
import { previewBriefing } from '../../server/services/briefings/preview.ts'
import { readBriefing } from '../../server/services/briefings/read.ts'
import { installation, temporaryFolder } from './folders.ts'
import { wordFile } from './word/file.ts'

const config = loadConfig(temporaryFolder(), {})

export const libreOffice = { program: 'LibreOffice', path: findLibreOffice() }

/** Reads a file as an upload is read. A refusal is an outcome; any other error is thrown. */
export async function readFile(file, settings = {}) {
  try {
    const reading = await readBriefing({ config: { ...config, ...settings }, installation }, file)
    return { ...reading, html: previewBriefing(config, reading) }
  } catch (error) {
    if (error instanceof CipherError && ['bad_file', 'too_large'].includes(error.code))
      return { refusal: error.message }
    throw error
  }
}

/** The text part of a reading's mail, from its title to its footer. */
export function mailText({ briefing }) {
  return briefingMail(config, briefing, { audience: 'preview', subject: 'Subject' }).text.replace(/\n{2,}/g, '\n')
}

export const read = (body, margins = {}) => readFile(wordFile(body, margins))

/** How the reading of a file differs from a manifest's entry. */
export const faultsIn = async (file, expected) => differences(expected, await readFile(file))
