import type { IndicatorFile } from '../../../../client/shared/indicators.ts'
import type { Context } from '../../../context.ts'
import type { Admin } from '../../admins/admin.ts'
import { type Download, downloadOf } from '../../indicators/files.ts'
import { unsentReport } from '../downloads/unsent.ts'
import { documentOf } from './check.ts'
import { fieldsOf, recordOf, requireDraftFor } from './records.ts'

/** The indicators of a draft, as it was last saved. */
export async function draftDownload(
  context: Context,
  admin: Admin,
  id: number,
  file: IndicatorFile,
): Promise<Download> {
  const row = await requireDraftFor(context, admin, id)
  const { tlp } = await recordOf(context, row)
  const document = await documentOf(context, { upload_id: row.upload_token, tlp }, fieldsOf(row))
  return downloadOf(unsentReport(context.config, document, context.clock.now()), file)
}
