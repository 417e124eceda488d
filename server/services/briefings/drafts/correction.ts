import type { Context } from '../../../context.ts'
import { transact } from '../../../transact.ts'
import { reopenBriefing } from '../corrections/reopen.ts'
import { requireUpload } from '../uploads/store.ts'
import { correctedCampaign, insertDraft } from './start.ts'

/** Returns the id of a draft of the campaign's latest text. Colleagues who correct the same text share one. */
export function startCorrection(context: Context, actor: string, campaignId: number): Promise<number> {
  return transact(context, async (context) => {
    const upload = await requireUpload(context, (await reopenBriefing(context, campaignId)).data.upload_id)
    const begun = await context.db
      .selectFrom('briefing_drafts')
      .select('id')
      .where('upload_token', '=', upload.token)
      .where(correctedCampaign, '=', campaignId)
      .executeTakeFirst()
    return begun?.id ?? insertDraft(context, actor, upload, { source: `Campaign ${campaignId}`, corrects: campaignId })
  })
}
