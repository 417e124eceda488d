import type { Generated } from 'kysely'
import type { BriefingKind, Flag, Time } from './columns.ts'

interface UploadsTable {
  id: Generated<number>
  /** The `upload_id` that callers know it by. */
  token: string
  file_hash: string
  text_hash: string
  /** The briefing as it was read, in JSON. */
  data: string
  briefing_date: string | null
  /** The sum over its sentences. */
  letters: number
  needs_layout_check: Flag
  is_plain_text: Flag
  /** An admin overrode the sports warning. */
  is_forced: Flag
  /** Who uploaded or began it, as `account:7` or `token:3`. Null for a command's file, or the copy that a correction edits. */
  author: string | null
  created_at: Time
}

/** What an upload is found by when it comes back without its id. */
interface UploadSentencesTable {
  hash: string
  upload_id: number
  letters: number
}

/** Apart from `pictures`, which the site serves to anyone who knows a name. */
interface UploadPicturesTable {
  name: string
  content: Buffer
}

interface BriefingDraftsTable {
  id: Generated<number>
  /** The upload gives the briefing its identity and its verdicts, however it is edited. */
  upload_token: string
  /** The name of the file that it was read from. */
  source: string | null
  /** The text as typed, with its subject, lists and schedule, in JSON. */
  fields: string
  /** The strictest marking that it has ever had. */
  tlp: string | null
  revision: Generated<number>
  updated_at: Time
  updated_by: string
}

interface FolderHoldsTable {
  id: Generated<number>
  /** The same whenever the same thing is wrong, so that it is announced once. */
  key: string
  title: string
  reason: string
  /** Sending a briefing of this kind for this day settles the hold. */
  briefing_date: string | null
  briefing_kind: Generated<BriefingKind>
  /** The names of those that the folder serves, as JSON. The briefing must go to one of them to settle it. */
  lists: Generated<string>
  /** The campaign that the held file may be meant to correct. */
  may_correct: number | null
  upload_token: string | null
  /** The announcement. */
  mail_id: number
  created_at: Time
  dismissed_at: Time | null
}

interface RememberedLayoutsTable {
  id: Generated<number>
  /** Of the file that it was learnt from. */
  title: string | null
  /** That file's main headings, as a JSON array. */
  headings: string
  created_by: string
  created_at: Time
}

export interface UploadTables {
  uploads: UploadsTable
  upload_sentences: UploadSentencesTable
  upload_pictures: UploadPicturesTable
  briefing_drafts: BriefingDraftsTable
  folder_holds: FolderHoldsTable
  remembered_layouts: RememberedLayoutsTable
}
