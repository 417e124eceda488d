import { z } from 'zod'
import { briefingKinds, tlpLevels } from '../briefing.ts'
import { indicatorTypes } from '../indicators.ts'
import { holds } from './campaigns.ts'
import { list, picture, spans, table } from './rich-text.ts'

const block = z.union([
  z.object({ type: z.enum(['paragraph', 'subheading']), spans, isMinor: z.boolean().optional() }),
  list,
  table,
  picture,
])
const date = z.string().max(100).nullable()
const number = z.string().optional()
export const sections = z.array(
  z.object({
    kind: z.enum(['headlines', 'other_news', 'technical_intelligence', 'text']),
    title: spans.nullable(),
    number,
    groups: z.array(z.object({ title: spans.nullable(), number, date, blocks: z.array(block) })),
    isSmallPrint: z.boolean().optional(),
  }),
)
export const indicator = z.object({ type: z.enum(indicatorTypes), value: z.string() })
export const foundIndicator = indicator.extend({ context: z.string(), was_live: z.literal(true).optional() })
export const patchFirst = z.object({
  catalogue_date: z.string(),
  flaws: z.array(z.object({ cve: z.string(), product: z.string(), ransomware: z.boolean() })),
  is_off: z.boolean().optional(),
})
const categories = z.record(z.string(), z.array(z.string()))
const sportsWarning = z.object({ detected: z.boolean(), terms: z.array(z.string()), contexts: z.array(z.string()) })

const uploadedBriefing = z.object({
  kind: z.enum(briefingKinds).optional(),
  title: z.string().nullable(),
  date,
  headlines: z.array(z.object({ title: z.string(), date, content: z.string() })),
  other_news: categories,
  technical_intelligence: categories,
  hyperlinks: z.record(z.string(), z.string()),
  tlp: z.enum(tlpLevels).nullable(),
  nba_warning: sportsWarning,
  warnings: z.array(z.string()),
  upload_id: z.string(),
  sections,
})

/** A briefing as a caller sends it. The verdicts are the server's to make, so only a marking is taken from it. */
export const briefingData = z
  .object(
    {
      ...uploadedBriefing.omit({ nba_warning: true, warnings: true }).shape,
      headlines: z.array(z.object({ title: z.string(), date: date.default(null), content: z.string().default('') })),
      upload_id: z.string().nullable(),
      /** False leaves out the Patch first box. */
      patch_first: z.boolean(),
      /** Indicators to keep out of the files. Without it, they stay as they were for this briefing. */
      unticked: z.array(z.string()),
    },
    'Please upload a CTI document first',
  )
  .partial()

export const uploadResult = z.object({
  success: z.literal(true),
  data: uploadedBriefing,
  /** The warning that still needs an answer: none after an override. */
  nba_warning: sportsWarning,
})

const correction = {
  campaign_id: z.number(),
  subject: z.string(),
  /** False if the campaign has this text already, with any note that it needs. */
  changed: z.boolean(),
  /** How many were mailed an earlier text. */
  reached: z.number(),
  warnings: z.array(z.string()),
}

/** What a correction would do. `to_notify` counts those who still subscribe and have had no notice of this text. */
export const correctionReview = z.object({
  ...correction,
  to_notify: z.number(),
  needs_note: z.boolean(),
  needs_approval: z.boolean(),
  holds,
})

export const correctionResult = z.object({
  success: z.literal(true),
  ...correction,
  /** The campaign that mails the notice, and how many this call queued it for. */
  notice_campaign_id: z.number().nullable(),
  notified: z.number(),
})

/** Something in the drop folder that was not sent. */
export const folderHold = z.object({
  id: z.number(),
  title: z.string(),
  reason: z.string(),
  /** The held file, if it can be opened here. */
  upload_id: z.string().nullable(),
  /** The campaign that the file may be meant to correct. */
  campaign_id: z.number().nullable(),
  created_at: z.string(),
})

/** A template that the layout check lets pass. */
export const rememberedLayout = z.object({
  id: z.number(),
  /** Of the file that it was learnt from. */
  title: z.string().nullable(),
  headings: z.array(z.string()),
  created_by: z.string(),
  created_at: z.string(),
})

export type BriefingData = z.infer<typeof briefingData>
export type UploadResult = z.infer<typeof uploadResult>
export type CorrectionReview = z.infer<typeof correctionReview>
export type CorrectionResult = z.infer<typeof correctionResult>
export type RememberedLayout = z.infer<typeof rememberedLayout>
export type FolderHold = z.infer<typeof folderHold>
