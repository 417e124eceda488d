import type { ReactNode } from 'react'
import type { PostRecord } from '../../shared/admin/posts.ts'
import { Badge } from '../kit/badge.tsx'

export function StatusBadge({ status }: Pick<PostRecord, 'status'>): ReactNode {
  return status === 'published' ? <Badge tone="success">Published</Badge> : <Badge>Draft</Badge>
}
