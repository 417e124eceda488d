import { useMutation, useQueryClient } from '@tanstack/react-query'
import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router'
import type { Alert } from '../../shared/admin/status.ts'
import { plural } from '../../shared/plural.ts'
import { errorText, send } from '../kit/api.ts'
import { IconButton } from '../kit/button.tsx'
import { useMay } from '../kit/may.ts'
import { Notice } from '../kit/notice.tsx'
import { statusQuery, useStatus } from '../kit/status.ts'
import { Time } from '../kit/time.tsx'
import { toast } from '../kit/toast.tsx'

/** What an admin should know on every tab. */
export function Banners(): ReactNode {
  const { transport, alerts } = useStatus()
  const isAdmin = useMay('administer')
  return (
    <div className="mb-5 grid grid-cols-1 gap-2 empty:hidden">
      {transport !== 'relay' && !isAdmin && (
        <Notice tone={transport === 'none' ? 'danger' : 'neutral'}>
          Mail is not leaving this machine, because no relay is set. An admin can set one.
        </Notice>
      )}
      {transport === 'outbox' && isAdmin && (
        <Notice tone="neutral">
          Mail is not leaving this machine, because no relay is set.{' '}
          <Link to="/admin/outbox" className="link">
            Read it here
          </Link>
          , or set CIPHER_SMTP_URL to send it.
        </Notice>
      )}
      {transport === 'none' && isAdmin && (
        <Notice tone="danger">
          Mail is not leaving this machine, because no relay is set. It waits until you set CIPHER_SMTP_URL and restart
          Cipher.
        </Notice>
      )}
      {alerts.map((alert) => (
        <AlertBanner key={alert.kind} alert={alert} />
      ))}
    </div>
  )
}

function AlertBanner({ alert }: { alert: Alert }): ReactNode {
  const queryClient = useQueryClient()
  const dismissal = useMutation({
    mutationFn: () => send('DELETE', `/admin/alerts/${encodeURIComponent(alert.kind)}`),
    onSuccess: () => queryClient.invalidateQueries(statusQuery),
    onError: (error) => toast(errorText(error), 'danger'),
  })
  return (
    <Notice tone="warning" action={<IconButton icon={X} label="Dismiss alert" onClick={() => dismissal.mutate()} />}>
      <p>{alert.message}</p>
      <p className="text-xs text-muted">
        {alert.count > 1 && `${plural(alert.count, 'time')}, last on `}
        <Time at={alert.last_at} />
      </p>
    </Notice>
  )
}
