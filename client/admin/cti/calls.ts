import type { OpenedDraft } from '../../shared/admin/drafts.ts'
import { get, send } from '../kit/api.ts'

type Answer = { draft: OpenedDraft }

export async function fetchDraft(id: string): Promise<OpenedDraft> {
  return (await get<Answer>(`/cti/drafts/${encodeURIComponent(id)}`)).draft
}

export async function draftOfUpload(uploadId: string): Promise<OpenedDraft> {
  return (await send<Answer>('POST', '/cti/drafts', { upload_id: uploadId })).draft
}

export async function startAlert(): Promise<OpenedDraft> {
  return (await send<Answer>('POST', '/cti/drafts/alert')).draft
}
