import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { importSubscribers, previewImport } from '../../server/services/subscribers/import/import.ts'
import { surveyFile } from '../../server/services/subscribers/import/survey.ts'
import { allLists } from '../../server/services/subscribers/mailing-lists.ts'
import { temporaryFolder } from './folders.ts'

export function saveFile(content, name = 'list.csv') {
  const path = join(temporaryFolder(), name)
  writeFileSync(path, content)
  return path
}

export async function importText(context, content, { lists = [], name = 'list.csv', dryRun = false } = {}) {
  const survey = await surveyFile({ path: saveFile(content), name, lists }, await allLists(context))
  return dryRun ? previewImport(context, survey) : importSubscribers(context, survey, 'test')
}

/** Each address with its status. */
export async function statuses({ db }) {
  const rows = await db.selectFrom('subscribers').select(['email', 'status']).execute()
  return Object.fromEntries(rows.map(({ email, status }) => [email, status]))
}
