import { useMutation, useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import type { FolderHold } from '../../shared/admin/briefings.ts'
import type { DraftFields, OpenedDraft } from '../../shared/admin/drafts.ts'
import { second } from '../../shared/durations.ts'
import { errorText, get, send } from '../kit/api.ts'
import { Button } from '../kit/button.tsx'
import { Notice } from '../kit/notice.tsx'
import { Time } from '../kit/time.tsx'
import { toast } from '../kit/toast.tsx'
import { draftOfUpload } from './calls.ts'

/** What cron found in the drop folder and did not send. */
export function FolderHolds({
  onOpen,
}: {
  onOpen(draft: OpenedDraft, changes?: Partial<DraftFields>): void
}): ReactNode {
  const query = useQuery({
    queryKey: ['folder-holds'],
    queryFn: async () => (await get<{ holds: FolderHold[] }>('/cti/holds')).holds,
    refetchInterval: 30 * second,
  })
  const onError = (error: Error): void => toast(errorText(error), 'danger')
  const dismiss = useMutation({
    mutationFn: (id: number) => send('DELETE', `/cti/holds/${id}`),
    onSuccess: () => query.refetch(),
    onError,
  })
  const open = useMutation({
    mutationFn: ({ uploadId }: { uploadId: string; corrects?: number }) => draftOfUpload(uploadId),
    onSuccess: (draft, { corrects = null }) =>
      onOpen(draft, corrects === draft.fields.corrects ? undefined : { corrects }),
    onError,
  })

  if (query.isLoadingError) return <Notice tone="danger">Failed to load the drop folder’s holds</Notice>
  if (!query.data?.length) return null
  return (
    <section aria-label="Held in the drop folder" className="grid grid-cols-1 gap-2">
      {query.data.map(({ id, title, reason, upload_id, campaign_id, created_at }) => (
        <Notice key={id} tone="warning">
          <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
            <div className="min-w-0 flex-1 basis-64 wrap-anywhere">
              <p className="font-medium">{title}</p>
              <p>{reason}</p>
              <p className="text-xs text-muted">
                Drop folder · <Time at={created_at} />
              </p>
            </div>
            <div className="flex flex-wrap gap-2">
              {upload_id && campaign_id && (
                <Button onClick={() => open.mutate({ uploadId: upload_id, corrects: campaign_id })}>
                  Issue a Correction
                </Button>
              )}
              {upload_id && <Button onClick={() => open.mutate({ uploadId: upload_id })}>Open</Button>}
              <Button variant="plain" onClick={() => dismiss.mutate(id)}>
                Dismiss
              </Button>
            </div>
          </div>
        </Notice>
      ))}
    </section>
  )
}
