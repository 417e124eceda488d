import type { ReactNode } from 'react'
import { toast } from '../kit/toast.tsx'
import { NewAdminFields } from '../login/new-admin-fields.tsx'
import { FormDialog, ProofField } from './form-dialog.tsx'

export type AdminChange = { name: 'add' } | { name: 'unlock' | 'remove'; username: string }

const wording = {
  unlock: { action: 'Unlock', description: 'Their failed logins are forgotten.', done: 'Unlocked' },
  remove: {
    action: 'Remove',
    description: 'They are logged out at once. The audit log keeps what they did.',
    done: 'Removed',
  },
}

export function AdminDialog({ change, onClose }: { change: AdminChange; onClose(): void }): ReactNode {
  function finish(message: string): void {
    onClose()
    toast(message)
  }

  if (change.name === 'add') {
    return (
      <FormDialog
        title="Add an admin"
        description="Give them the password yourself, and ask them to change it."
        action="Add"
        path="/admin/admins"
        onDone={() => finish('The admin is added.')}
        onClose={onClose}
      >
        <NewAdminFields />
        <hr />
        <ProofField />
      </FormDialog>
    )
  }
  const { name, username } = change
  const { action, description, done } = wording[name]
  return (
    <FormDialog
      title={`${action} ${username}`}
      description={description}
      action={action}
      danger={name === 'remove'}
      path={`/admin/admins/${encodeURIComponent(username)}/${name}`}
      onDone={() => finish(`${done} ${username}.`)}
      onClose={onClose}
    />
  )
}
