import { useMutation, useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import type { PostPresence } from '../../shared/admin/posts.ts'
import { editorHeartbeat } from '../../shared/admin/presence.ts'
import { errorText, send } from '../kit/api.ts'
import { OtherEditors } from '../kit/other-editors.tsx'
import { toast } from '../kit/toast.tsx'
import { fetchPost } from './calls.ts'
import type { Desk } from './use-work.ts'

interface PresenceProps {
  id: number
  desk: Desk
  /** A newer revision may then be one's own. */
  isSaving: boolean
  onResolved(): void
}

/** Says who else has the post open, and whether someone has saved it since this work began. */
export function Presence({ id, desk, isSaving, onResolved }: PresenceProps): ReactNode {
  const { data } = useQuery({
    queryKey: ['post-presence', id],
    queryFn: () => send<PostPresence>('POST', `/admin/posts/${id}/editing`),
    refetchInterval: editorHeartbeat,
    gcTime: 0,
  })
  const choosing = useMutation({
    mutationFn: async (typed: 'keep' | 'discard') => desk.restart(await fetchPost(id), typed),
    onSuccess: onResolved,
    onError: (error) => toast(errorText(error), 'danger'),
  })
  if (!data) return null
  const isOvertaken = data.revision > desk.revision && !isSaving
  return <OtherEditors what="post" {...data} isOvertaken={isOvertaken} onChoose={choosing.mutate} />
}
