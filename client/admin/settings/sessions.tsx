import { useMutation, useQueryClient } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import type { SessionRecord } from '../../shared/admin/settings.ts'
import { errorText, send } from '../kit/api.ts'
import { Badge } from '../kit/badge.tsx'
import { Button } from '../kit/button.tsx'
import { Card } from '../kit/layout.tsx'
import { Time } from '../kit/time.tsx'
import { toast } from '../kit/toast.tsx'
import { browserName } from './browser-name.ts'

export function Sessions({ sessions }: { sessions: SessionRecord[] }): ReactNode {
  return (
    <Card title="Sessions" description="Where you are logged in. End any that you do not recognise." flush>
      <ul className="divide-y">
        {sessions.map((session) => (
          <SessionRow key={session.id} session={session} />
        ))}
      </ul>
    </Card>
  )
}

function SessionRow({ session }: { session: SessionRecord }): ReactNode {
  const queryClient = useQueryClient()
  const ending = useMutation({
    mutationFn: () => send('DELETE', `/admin/account/sessions/${session.id}`),
    onSuccess: () => toast('The session has ended.'),
    onError: (error) => toast(errorText(error), 'danger'),
    onSettled: () => queryClient.invalidateQueries({ queryKey: ['settings'] }),
  })
  return (
    <li className="flex items-center justify-between gap-4 px-4 py-3">
      <div className="min-w-0">
        <p className="truncate font-medium">{browserName(session.user_agent)}</p>
        <p className="text-xs text-muted">
          {session.ip_address} · Logged in <Time at={session.created_at} /> · Last active <Time at={session.seen_at} />
        </p>
      </div>
      {session.is_current ? (
        <Badge tone="accent">This browser</Badge>
      ) : (
        <Button className="flex-none" busy={ending.isPending} onClick={() => ending.mutate()}>
          End session
        </Button>
      )}
    </li>
  )
}
