import { z } from 'zod'
import { briefingKinds, tlpLevels } from '../briefing.ts'
import { limits } from '../limits.ts'
import { foundIndicator, patchFirst, sections } from './briefings.ts'
import { campaignRecord, mailPreview } from './campaigns.ts'
import { longestTitle } from './draft-rules.ts'
import { longestListName } from './list-rules.ts'

/** What an editor types and chooses. It is stored as typed, and checked whenever it is shown or sent. */
export const draftFields = z.object({
  kind: z.enum(briefingKinds),
  title: z.string().max(longestTitle).nullable(),
  date: z.string().max(100).nullable(),
  sections,
  /** Null is the usual subject, which follows the date. */
  subject: z.string().max(limits.subjectLength).nullable(),
  lists: z.array(z.string().max(longestListName)),
  /** Wall-clock time in the configured zone. Null is at once. */
  send_at: z.string().max(100).nullable(),
  publish: z.boolean(),
  /** The switch of the Patch first box, once it has been touched. */
  patch_first: z.boolean().optional(),
  /** The indicators that are kept out of the files, once a box has been touched. */
  unticked: z.array(z.string()).optional(),
  /** The campaign that the draft is to correct, in place of starting one. */
  corrects: z.number().int().nullable(),
})

const draftLastSave = z.object({ revision: z.number(), updated_at: z.string(), updated_by: z.string() })

const draftRecord = draftLastSave.extend({
  id: z.number(),
  /** The name of the file that it was read from. */
  source: z.string().nullable(),
  tlp: z.enum(tlpLevels).nullable(),
  /** The latest campaign of this briefing, unless that was cancelled. */
  campaign: campaignRecord.nullable(),
})

export const listedDraft = draftRecord.extend({
  ...draftFields.pick({ kind: true, title: true, date: true, corrects: true }).shape,
  may_delete: z.boolean(),
})

/** A draft as the checks see it. */
export const checkedDraft = draftRecord.extend({
  upload_id: z.string(),
  counts: z.object({ headlines: z.number(), categories: z.number(), technical: z.number(), links: z.number() }),
  warnings: z.array(z.string()),
  /** The mail under its usual subject. Null while `fault` keeps it from being made. */
  preview: mailPreview.pick({ html_content: true, subject: true }).nullable(),
  fault: z.string().nullable(),
  patch_first: patchFirst.nullish(),
  indicators: z.object({
    found: z.array(foundIndicator),
    unticked: z.array(z.string()),
    left_out: z.array(z.object({ value: z.string(), reason: z.string(), context: z.string() })),
  }),
})

export const openedDraft = checkedDraft.extend({ fields: draftFields })

/** Who else has the draft open. */
export const draftPresence = draftLastSave.extend({ editors: z.array(z.string()) })

export type DraftFields = z.infer<typeof draftFields>
export type DraftLastSave = z.infer<typeof draftLastSave>
export type DraftRecord = z.infer<typeof draftRecord>
export type ListedDraft = z.infer<typeof listedDraft>
export type CheckedDraft = z.infer<typeof checkedDraft>
export type OpenedDraft = z.infer<typeof openedDraft>
export type DraftPresence = z.infer<typeof draftPresence>
