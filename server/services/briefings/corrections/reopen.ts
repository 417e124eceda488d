import type { UploadResult } from '../../../../client/shared/admin/briefings.ts'
import { kindOf } from '../../../../client/shared/briefing.ts'
import type { Context } from '../../../context.ts'
import { transact } from '../../../transact.ts'
import { readPicture } from '../../pictures.ts'
import { currentMarking } from '../store.ts'
import { pictureNamesIn, storeUpload } from '../uploads/store.ts'
import { reopenUpload } from '../uploads/upload.ts'
import { requireCorrectable } from './plan.ts'

/** A campaign's latest revision as an upload, so that it can be edited and is known again when it comes back. */
export function reopenBriefing(context: Context, campaignId: number): Promise<UploadResult> {
  return transact(context, async (context) => {
    const [, { latest }] = await requireCorrectable(context, campaignId)
    const tlp = await currentMarking(context, latest)
    const briefing = { ...latest.briefing, kind: kindOf(latest.briefing), tlp, warnings: [] }
    const opened = await context.db
      .selectFrom('uploads')
      .select('token')
      .where((eb) =>
        eb.and({ text_hash: latest.text_hash, file_hash: latest.file_hash, data: JSON.stringify(briefing) }),
      )
      .executeTakeFirst()
    if (opened) return reopenUpload(context, opened.token)

    const pictures = []
    for (const name of pictureNamesIn(briefing))
      pictures.push({ name, content: (await readPicture(context, name)).content })
    // It has been through the layout and sports checks, and whatever they held was overridden.
    const document = {
      briefing,
      pictures,
      fileHash: latest.file_hash,
      textHash: latest.text_hash,
      needsLayoutCheck: false,
      isPlainText: false,
    }
    const { token } = await storeUpload(context, document, briefing.nba_warning.detected)
    return reopenUpload(context, token)
  })
}
