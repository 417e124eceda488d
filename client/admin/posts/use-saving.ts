import { useMutation, useQueryClient } from '@tanstack/react-query'
import type { SavedPost } from '../../shared/admin/posts.ts'
import { ApiError, errorText, send } from '../kit/api.ts'
import { toast } from '../kit/toast.tsx'
import type { Desk } from './use-work.ts'

interface Saving {
  save(publish: boolean): void
  /** Whether the save under way publishes. Undefined if there is none. */
  pending: boolean | undefined
  fault: { field: string | undefined; text: string } | null
  clearFault(): void
}

export function useSaving(desk: Desk): Saving {
  const queryClient = useQueryClient()
  const { fields, revision, saved } = desk
  const saving = useMutation({
    async mutationFn(publish: boolean) {
      const { post } = await (saved
        ? send<SavedPost>('PUT', `/admin/posts/${saved.id}`, { fields, publish, revision })
        : send<SavedPost>('POST', '/admin/posts', { fields, publish }))
      desk.settle(post, fields)
      void queryClient.invalidateQueries({ queryKey: ['posts'] })
      toast(!publish ? 'Draft saved.' : saved?.status === 'published' ? 'Changes published.' : 'Post published.')
    },
    onError(error) {
      if (!(error instanceof ApiError)) return
      if (error.status === 404) desk.restart(null, 'keep')
      if (error.status === 409) void queryClient.invalidateQueries({ queryKey: ['post-presence'] })
      document.getElementsByName(String(error.body.field))[0]?.focus()
    },
  })

  return {
    save: (publish) => saving.isPending || saving.mutate(publish),
    pending: saving.isPending ? saving.variables : undefined,
    fault: saving.error && faultOf(saving.error),
    clearFault: () => saving.error && saving.reset(),
  }
}

function faultOf(error: Error): Saving['fault'] {
  const { status, body } = error instanceof ApiError ? error : { status: 0, body: { field: undefined } }
  const texts: Record<number, string> = {
    401: 'Your session had ended, so this is not saved yet. Save it again.',
    404: 'Someone has deleted this post. Save it again to keep it as a new one.',
  }
  return { field: typeof body.field === 'string' ? body.field : undefined, text: texts[status] ?? errorText(error) }
}
