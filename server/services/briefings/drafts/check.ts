import { ctiDataOf } from '../../../../client/shared/admin/draft-rules.ts'
import type { CheckedDraft, DraftFields, OpenedDraft } from '../../../../client/shared/admin/drafts.ts'
import type { BriefingView } from '../../../../client/shared/briefing.ts'
import type { Context } from '../../../context.ts'
import { CipherError } from '../../../errors.ts'
import type { Admin } from '../../admins/admin.ts'
import { findingsOf, withUnticked } from '../../indicators/attach.ts'
import { briefingContent } from '../content.ts'
import { requireCorrectable } from '../corrections/plan.ts'
import { previewedDownloads } from '../downloads/links.ts'
import { viewOf } from '../layout/view.ts'
import { previewBriefing } from '../preview.ts'
import type { ReadBriefing } from '../read.ts'
import { briefingFromData } from '../uploads/from-data.ts'
import { requireUpload } from '../uploads/store.ts'
import { fieldsOf, recordOf, requireDraftFor } from './records.ts'
import { warningsOf } from './warnings.ts'

type Findings = Pick<
  CheckedDraft,
  'upload_id' | 'tlp' | 'counts' | 'warnings' | 'preview' | 'fault' | 'patch_first' | 'indicators'
>
type Origin = Pick<CheckedDraft, 'upload_id' | 'tlp'>

export async function openDraft(context: Context, admin: Admin, id: number): Promise<OpenedDraft> {
  const row = await requireDraftFor(context, admin, id)
  const record = await recordOf(context, row)
  const fields = fieldsOf(row)
  return { ...record, ...(await checkDraft(context, { upload_id: row.upload_token, tlp: record.tlp }, fields)), fields }
}

/** Takes the very steps of a send, so that the preview is the mail. What cannot be sent yet is a `fault`, not an error. */
export async function checkDraft(context: Context, origin: Origin, fields: DraftFields): Promise<Findings> {
  try {
    const document = await documentOf(context, origin, fields)
    const { briefing } = document
    const { subject } = briefingContent(context, document)
    const downloads = await previewedDownloads(context, document, fields.publish)
    const { indicators, leftOut } = await findingsOf(context.config, briefing)
    return {
      ...origin,
      tlp: briefing.tlp,
      counts: countsOf(briefing),
      warnings: warningsOf(fields, briefing, (await requireUpload(context, origin.upload_id)).briefing),
      preview: { subject, html_content: previewBriefing(context.config, document, subject, downloads) },
      fault: null,
      patch_first: briefing.patch_first,
      indicators: { found: indicators, unticked: briefing.unticked ?? [], left_out: leftOut },
    }
  } catch (error) {
    if (!(error instanceof CipherError && error.code === 'invalid_input')) throw error
    const indicators = { found: [], unticked: [], left_out: [] }
    return {
      ...origin,
      indicators,
      counts: countsOf(viewOf(fields.sections)),
      warnings: [],
      preview: null,
      fault: error.message,
    }
  }
}

/** A correction starts from its campaign's ticks, even where its text comes from a new file. */
export async function documentOf(context: Context, origin: Origin, fields: DraftFields): Promise<ReadBriefing> {
  const document = await briefingFromData(context, ctiDataOf(origin, fields), undefined, 'preview')
  if (document.briefing.unticked || fields.corrects === null) return document
  const [, { latest }] = await requireCorrectable(context, fields.corrects)
  return { ...document, briefing: withUnticked(document.briefing, latest.briefing.unticked) }
}

function countsOf({ headlines, other_news, technical_intelligence, hyperlinks }: BriefingView): CheckedDraft['counts'] {
  return {
    headlines: headlines.length,
    categories: Object.keys(other_news).length,
    technical: Object.keys(technical_intelligence).length,
    links: Object.keys(hyperlinks).length,
  }
}
