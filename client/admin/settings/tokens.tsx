import { useQuery } from '@tanstack/react-query'
import { KeyRound, Plus, Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { TokenRecord } from '../../shared/admin/settings.ts'
import { roles } from '../../shared/roles.ts'
import { get } from '../kit/api.ts'
import { Badge } from '../kit/badge.tsx'
import { Button, IconButton } from '../kit/button.tsx'
import { Card } from '../kit/layout.tsx'
import { EmptyState, Loaded } from '../kit/states.tsx'
import { Time } from '../kit/time.tsx'
import { toast } from '../kit/toast.tsx'
import { FormDialog } from './form-dialog.tsx'
import { NewTokenDialog } from './new-token-dialog.tsx'

export function Tokens(): ReactNode {
  const [isCreating, setCreating] = useState(false)
  const [revoking, setRevoking] = useState<string | null>(null)
  const query = useQuery({
    queryKey: ['settings', 'tokens'],
    queryFn: () => get<{ tokens: TokenRecord[] }>('/admin/tokens'),
  })
  const create = (
    <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
      Create token
    </Button>
  )
  return (
    <Card
      title="API tokens"
      description="A token lets a CRM or a script call the API in one role."
      actions={create}
      flush
    >
      <Loaded query={query} what="the tokens">
        {({ tokens }) =>
          tokens.length === 0 ? (
            <EmptyState icon={KeyRound} title="No tokens yet" />
          ) : (
            <ul className="divide-y">
              {tokens.map((token) => (
                <TokenRow key={token.name} token={token} onRevoke={() => setRevoking(token.name)} />
              ))}
            </ul>
          )
        }
      </Loaded>
      {isCreating && <NewTokenDialog onClose={() => setCreating(false)} />}
      {revoking && (
        <FormDialog
          title={`Revoke ${revoking}`}
          description="Whatever uses it is refused from now on. The audit log keeps what it did."
          action="Revoke"
          danger
          path={`/admin/tokens/${encodeURIComponent(revoking)}/revoke`}
          onDone={() => {
            setRevoking(null)
            toast(`Revoked ${revoking}.`)
          }}
          onClose={() => setRevoking(null)}
        />
      )}
    </Card>
  )
}

function TokenRow({ token, onRevoke }: { token: TokenRecord; onRevoke(): void }): ReactNode {
  const { name, role, created_by, created_at, last_used_at } = token
  return (
    <li className="flex items-center gap-1 px-4 py-3">
      <div className="min-w-0 flex-1">
        <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <span className="min-w-0 font-medium">{name}</span>
          <Badge>{roles[role].label}</Badge>
        </p>
        <p className="mt-0.5 text-xs text-muted">
          Created by {created_by} on <Time at={created_at} /> ·{' '}
          {last_used_at ? (
            <>
              Last used <Time at={last_used_at} />
            </>
          ) : (
            'Never used'
          )}
        </p>
      </div>
      <IconButton icon={Trash2} label={`Revoke ${name}`} onClick={onRevoke} />
    </li>
  )
}
