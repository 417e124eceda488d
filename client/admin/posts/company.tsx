import { useMutation, useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { editorHeartbeat } from '../../shared/admin/post-rules.ts'
import type { PostCompany } from '../../shared/admin/posts.ts'
import { errorText, send } from '../kit/api.ts'
import { Button } from '../kit/button.tsx'
import { Notice } from '../kit/notice.tsx'
import { Time } from '../kit/time.tsx'
import { toast } from '../kit/toast.tsx'
import { fetchPost } from './calls.ts'
import type { Desk } from './use-work.ts'

interface CompanyProps {
  id: number
  desk: Desk
  /** A newer revision may then be one's own. */
  isSaving: boolean
  onResolved(): void
}

/** Says who else has the post open, and whether someone has saved it since this work began. */
export function Company({ id, desk, isSaving, onResolved }: CompanyProps): ReactNode {
  const { data } = useQuery({
    queryKey: ['post-company', id],
    queryFn: () => send<PostCompany>('POST', `/admin/posts/${id}/editing`),
    refetchInterval: editorHeartbeat,
    gcTime: 0,
  })
  const choosing = useMutation({
    mutationFn: async (typed: 'keep' | 'discard') => desk.restart(await fetchPost(id), typed),
    onSuccess: onResolved,
    onError: (error) => toast(errorText(error), 'danger'),
  })
  if (!data) return null
  const { editors, revision, updated_by, updated_at } = data

  if (revision > desk.revision && !isSaving) {
    return (
      <Notice tone="warning" title={`${updated_by} has saved a newer version of this post`}>
        That was on {updated_at && <Time at={updated_at} />}. If you keep yours, your next save replaces theirs.
        <div className="mt-2 flex flex-wrap gap-2">
          <Button onClick={() => choosing.mutate('discard')}>Discard Mine, Load Theirs</Button>
          <Button onClick={() => choosing.mutate('keep')}>Keep Mine</Button>
        </div>
      </Notice>
    )
  }
  if (editors.length === 0) return null
  return (
    <Notice tone="warning">
      {new Intl.ListFormat('en').format(editors)} {editors.length === 1 ? 'is' : 'are'} also editing this post.
    </Notice>
  )
}
