import { useMutation } from '@tanstack/react-query'
import { Check, Copy } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button } from '../kit/button.tsx'
import { TextField } from '../kit/fields.tsx'
import { GuardedDialog } from '../kit/guarded-dialog.tsx'
import { Notice } from '../kit/notice.tsx'
import { FormDialog, ProofField } from './form-dialog.tsx'
import { RoleField } from './role-field.tsx'

export function NewTokenDialog({ onClose }: { onClose(): void }): ReactNode {
  const [token, setToken] = useState<string | null>(null)
  if (token) return <ShownOnce token={token} onClose={onClose} />
  return (
    <FormDialog<{ token: string }>
      title="Create a token"
      description="Whatever its role, it cannot approve a campaign, or manage admins or tokens."
      action="Create"
      path="/admin/tokens"
      onDone={(answer) => setToken(answer.token)}
      onClose={onClose}
    >
      <TextField
        label="Name"
        name="name"
        hint="The audit log calls it by this, such as crm."
        required
        autoFocus
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
      />
      <RoleField initial="sales" />
      <hr />
      <ProofField />
    </FormDialog>
  )
}

function ShownOnce({ token, onClose }: { token: string; onClose(): void }): ReactNode {
  const copying = useMutation({ mutationFn: async () => navigator.clipboard.writeText(token) })
  const footer = (
    <>
      <Button autoFocus icon={copying.isSuccess ? Check : Copy} onClick={() => copying.mutate()}>
        {copying.isSuccess ? 'Copied' : 'Copy'}
      </Button>
      <Button variant="primary" onClick={onClose}>
        I have saved it
      </Button>
    </>
  )
  return (
    <GuardedDialog
      loss="This token is not shown again. If you lose it, revoke it and create another."
      size="small"
      title="Save your token"
      description="It is not shown again. Send it in the header “Authorization: Bearer …”."
      footer={footer}
      onClose={onClose}
    >
      <div className="grid grid-cols-1 gap-3">
        <code className="rounded-lg border bg-ink p-4 text-center font-mono wrap-anywhere select-all">{token}</code>
        {copying.isError && (
          <Notice tone="warning">The browser did not let it be copied. Select it and copy it.</Notice>
        )}
      </div>
    </GuardedDialog>
  )
}
