import type { ImportReport } from '../../../../client/shared/admin/subscribers.ts'
import type { Context } from '../../../context.ts'
import { allLists } from '../mailing-lists.ts'
import { importSubscribers, previewImport } from './import.ts'
import { withSpooled } from './spool.ts'
import { type ImportFile, surveyFile } from './survey.ts'

interface Upload extends Omit<ImportFile, 'path'> {
  content: AsyncIterable<Buffer>
  isDryRun: boolean
}

/** Nothing is kept from a preview, so the browser sends the file again to import it. */
export function importUpload(
  context: Context,
  actor: string,
  { content, isDryRun, ...file }: Upload,
): Promise<ImportReport> {
  return withSpooled(content, async (path) => {
    const survey = await surveyFile({ ...file, path }, await allLists(context))
    return isDryRun ? previewImport(context, survey) : importSubscribers(context, survey, actor)
  })
}
