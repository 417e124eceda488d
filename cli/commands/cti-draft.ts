import { basename } from 'node:path'
import { draftPath } from '../../client/shared/admin/draft-rules.ts'
import { draftOfFile } from '../../server/services/briefings/drafts/start.ts'
import type { Invocation } from '../invocation.ts'
import { openBriefing } from '../word-file.ts'

export async function draft(invocation: Invocation, path: string): Promise<void> {
  const { actor, config, print, withContext } = invocation
  const document = await openBriefing(invocation, path)
  const id = await withContext((context) => draftOfFile(context, actor, document, basename(path)))
  const url = config.baseUrl + draftPath(id)
  print({ success: true, draft_id: id, url }, url)
}
