import { useQueryClient } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import type { Role } from '../../shared/roles.ts'
import { statusQuery } from '../kit/status.ts'
import { toast } from '../kit/toast.tsx'
import { NewAdminFields } from '../login/new-admin-fields.tsx'
import { FormDialog, ProofField } from './form-dialog.tsx'
import { RoleField } from './role-field.tsx'

export type AdminChange =
  { name: 'add' } | { name: 'unlock' | 'remove'; username: string } | { name: 'role'; username: string; role: Role }

const wording = {
  unlock: { action: 'Unlock', description: 'Their failed logins are forgotten.', done: 'Unlocked' },
  remove: {
    action: 'Remove',
    description: 'They are logged out at once. The audit log keeps what they did.',
    done: 'Removed',
  },
}

export function AdminDialog({ change, onClose }: { change: AdminChange; onClose(): void }): ReactNode {
  const queryClient = useQueryClient()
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
        <RoleField initial="admin" />
        <hr />
        <ProofField />
      </FormDialog>
    )
  }
  const { name, username } = change
  const path = `/admin/admins/${encodeURIComponent(username)}/${name}`
  if (name === 'role') {
    return (
      <FormDialog
        title={`Change the role of ${username}`}
        description="It holds at once, also where they are logged in."
        action="Change Role"
        path={path}
        onDone={() => {
          finish(`Saved the role of ${username}.`)
          // The role that changed may be one's own.
          void queryClient.invalidateQueries(statusQuery)
        }}
        onClose={onClose}
      >
        <RoleField initial={change.role} />
        <ProofField />
      </FormDialog>
    )
  }
  const { action, description, done } = wording[name]
  return (
    <FormDialog
      title={`${action} ${username}`}
      description={description}
      action={action}
      danger={name === 'remove'}
      path={path}
      onDone={() => finish(`${done} ${username}.`)}
      onClose={onClose}
    />
  )
}
