import type { EditablePost } from '../../shared/admin/posts.ts'
import { get, send } from '../kit/api.ts'

export async function fetchPost(id: number | string): Promise<EditablePost> {
  return (await get<{ post: EditablePost }>(`/admin/posts/${encodeURIComponent(id)}`)).post
}

export function upload<Answer>(what: 'import' | 'pictures', files: File[]): Promise<Answer> {
  const form = new FormData()
  for (const file of files) form.append('file', file)
  return send('POST', `/admin/posts/${what}`, form)
}
