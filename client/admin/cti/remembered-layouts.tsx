import { useMutation, useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import type { RememberedLayout } from '../../shared/admin/briefings.ts'
import { errorText, get, send } from '../kit/api.ts'
import { Button } from '../kit/button.tsx'
import { Card } from '../kit/layout.tsx'
import { Notice } from '../kit/notice.tsx'
import { Time } from '../kit/time.tsx'
import { toast } from '../kit/toast.tsx'

/** The firm's own templates, which the layout check lets pass. */
export function RememberedLayouts(): ReactNode {
  const query = useQuery({
    queryKey: ['remembered-layouts'],
    queryFn: async () => (await get<{ layouts: RememberedLayout[] }>('/cti/layouts')).layouts,
  })
  const forget = useMutation({
    mutationFn: (id: number) => send('DELETE', `/cti/layouts/${id}`),
    onSuccess: () => toast('The layout is forgotten.'),
    onError: (error) => toast(errorText(error), 'danger'),
    onSettled: () => query.refetch(),
  })

  if (query.isLoadingError) return <Notice tone="danger">Failed to load the remembered layouts</Notice>
  if (!query.data?.length) return null
  return (
    <Card title="Remembered layouts">
      <p className="text-sm text-muted">A file with much the same main headings is not held for its layout.</p>
      <ul className="mt-4 grid grid-cols-1 gap-4">
        {query.data.map(({ id, title, headings, created_by, created_at }) => (
          <li key={id} className="flex items-start gap-4">
            <div className="min-w-0 flex-1 text-sm wrap-anywhere">
              <p className="font-medium">{title ?? 'Untitled'}</p>
              <p>{headings.join(' · ')}</p>
              <p className="mt-1 text-xs text-muted">
                Layout {id} · {created_by} · <Time at={created_at} />
              </p>
            </div>
            <Button
              aria-label={`Forget layout ${id}`}
              busy={forget.isPending && forget.variables === id}
              onClick={() => forget.mutate(id)}
            >
              Forget
            </Button>
          </li>
        ))}
      </ul>
    </Card>
  )
}
