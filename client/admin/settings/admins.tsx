import { useQuery } from '@tanstack/react-query'
import { LockOpen, Plus, Trash2, UserCog } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { describeLocks } from '../../shared/admin/locks.ts'
import type { AdminRecord } from '../../shared/admin/settings.ts'
import { roles } from '../../shared/roles.ts'
import { get } from '../kit/api.ts'
import { Badge } from '../kit/badge.tsx'
import { Button, IconButton } from '../kit/button.tsx'
import { Card } from '../kit/layout.tsx'
import { session } from '../kit/session.ts'
import { Loaded } from '../kit/states.tsx'
import { useStore } from '../kit/store.ts'
import { Time } from '../kit/time.tsx'
import { type AdminChange, AdminDialog } from './admin-dialog.tsx'

export function Admins(): ReactNode {
  const [change, setChange] = useState<AdminChange | null>(null)
  const query = useQuery({
    queryKey: ['settings', 'admins'],
    queryFn: () => get<{ admins: AdminRecord[] }>('/admin/admins'),
  })
  const hasOtherRoles = query.data?.admins.some(({ role }) => role !== 'admin')
  const add = (
    <Button variant="primary" icon={Plus} onClick={() => setChange({ name: 'add' })}>
      Add admin
    </Button>
  )
  return (
    <Card
      title="Admins"
      description={`Every admin can do everything here.${hasOtherRoles ? ' Other roles can do less.' : ''}`}
      actions={add}
      flush
    >
      <Loaded query={query} what="the admins">
        {({ admins }) => (
          <ul className="divide-y">
            {admins.map((admin) => (
              <AdminRow
                key={admin.username}
                admin={admin}
                isLastAdmin={admins.every((other) => other === admin || other.role !== 'admin')}
                onChange={setChange}
              />
            ))}
          </ul>
        )}
      </Loaded>
      {change && <AdminDialog change={change} onClose={() => setChange(null)} />}
    </Card>
  )
}

interface AdminRowProps {
  admin: AdminRecord
  isLastAdmin: boolean
  onChange(change: AdminChange): void
}

function AdminRow({ admin, isLastAdmin, onChange }: AdminRowProps): ReactNode {
  const { username, email, role, has_second_factor, is_locked, locks, last_login_at } = admin
  const isMe = useStore(session).admin?.username === username
  return (
    <li className="flex items-center gap-1 px-4 py-3">
      <div className="min-w-0 flex-1">
        <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <span className="min-w-0 font-medium">{username}</span>
          <Badge>{roles[role].label}</Badge>
          {isMe && <Badge tone="accent">You</Badge>}
          {has_second_factor && <Badge tone="success">Second factor</Badge>}
          {is_locked && <span className="text-xs font-medium text-warning">Locked {describeLocks(locks)}</span>}
        </p>
        <p className="mt-0.5 text-xs text-muted">
          {email && `${email} · `}
          {last_login_at ? (
            <>
              Last login <Time at={last_login_at} />
            </>
          ) : (
            'Has never logged in'
          )}
        </p>
      </div>
      {is_locked && (
        <IconButton
          icon={LockOpen}
          label={`Unlock ${username}`}
          onClick={() => onChange({ name: 'unlock', username })}
        />
      )}
      {!isLastAdmin && (
        <IconButton
          icon={UserCog}
          label={`Change the role of ${username}`}
          onClick={() => onChange({ name: 'role', username, role })}
        />
      )}
      {!isMe && (
        <IconButton icon={Trash2} label={`Remove ${username}`} onClick={() => onChange({ name: 'remove', username })} />
      )}
    </li>
  )
}
