import { type MailingList, publicLists } from '../../../../client/shared/admin/list-rules.ts'
import { addressKey } from '../../../../client/shared/email-address.ts'
import type { DateOrder } from '../../../config.ts'
import { CipherError } from '../../../errors.ts'
import { requireAmong } from '../mailing-lists.ts'
import { orderShownBy } from './dates.ts'
import { type Entry, type InvalidEntry, readEntries, type Table } from './entries.ts'
import { findLayout, type Layout } from './layout.ts'
import { hasLeft, outweighs } from './row-status.ts'

export interface ImportFile {
  path: string
  /** What the admin calls it. */
  name: string
  lists?: readonly string[]
}

export type OptOut = Pick<Entry, 'line' | 'status' | 'evidence'>

/** What must be known of the whole file before its first row is written. */
export interface Survey extends Table {
  name: string
  /** By address. An opt-out far down the file must stop an earlier row from being active even for a moment. */
  optOuts: Map<string, OptOut>
  dateOrder: DateOrder | null
}

/** Reads the whole file and changes nothing, so that a fault on its last line cannot leave half an import. */
export async function surveyFile(
  { path, name, lists = [] }: ImportFile,
  known: MailingList[] = publicLists,
): Promise<Survey> {
  const chosenLists = lists.length > 0 ? requireAmong(known, lists) : []
  const privateLists = new Set(known.filter(({ is_private }) => is_private).map((list) => list.name))
  const layout = await findLayout(path)
  const survey: Survey = { path, name, layout, chosenLists, privateLists, optOuts: new Map(), dateOrder: null }
  let firstProblem: InvalidEntry | undefined
  let hasEntry = false

  for await (const entry of readEntries(survey)) {
    if ('reason' in entry) {
      firstProblem ??= entry
      continue
    }
    hasEntry = true
    const { line, email, status, evidence, optedIn } = entry
    survey.dateOrder ??= orderShownBy(optedIn?.text ?? '') ?? orderShownBy(evidence?.text ?? '')
    const earlier = survey.optOuts.get(addressKey(email))?.status ?? 'active'
    if (hasLeft(status) && outweighs(status, earlier)) survey.optOuts.set(addressKey(email), { line, status, evidence })
  }

  if (!hasEntry) {
    const hint = firstProblem ? ` Line ${firstProblem.line}: ${firstProblem.reason}` : ''
    throw new CipherError('bad_file', `The file has no subscriber in it.${hint}`)
  }
  refuseUnmarkedOptOutList(survey, layout)
  return survey
}

/** Some services export those who must not be mailed in the same columns as everyone else. Only the name tells. */
function refuseUnmarkedOptOutList({ name, optOuts }: Survey, { columns, isOptOutList }: Layout): void {
  const word = /^(unsubscribe[ds]|non.?subscribed|suppress(ed|ions?)|bounce[ds])(?![a-z])/i.exec(name)?.[0]
  if (!word || optOuts.size > 0 || isOptOutList || columns.status.length > 0) return
  throw new CipherError(
    'bad_file',
    `The file's name says "${word}", but nothing in it does, so everyone would be subscribed. ` +
      'Add a column "status" that says "unsubscribed", or rename the file if they do want mail.',
  )
}
