import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { Link } from 'react-router'
import type { User } from '../../shared/access.ts'
import { firstTabPath } from '../../shared/admin/pages.ts'
import { errorText, send } from '../kit/api.ts'
import { Button } from '../kit/button.tsx'
import type { Fields } from '../kit/form.tsx'
import { Notice } from '../kit/notice.tsx'
import { enter } from '../shell/session-calls.ts'
import { Doorway } from './doorway.tsx'
import { NewAdminFields } from './new-admin-fields.tsx'

export function SetupForm(): ReactNode {
  const setup = useMutation({
    mutationFn: (fields: Fields) =>
      send<{ user: User }>('POST', '/admin/setup', { ...fields, token: location.hash.slice(1) }),
    onSuccess: ({ user }) => enter(user),
  })
  return (
    <Doorway
      title="Create the first admin"
      description="This link works once. You can add others later."
      onSubmit={(fields) => setup.mutate(fields)}
    >
      {setup.error && <Notice tone="danger">{errorText(setup.error)}</Notice>}
      <NewAdminFields />
      <Button type="submit" variant="primary" className="mt-2" busy={setup.isPending}>
        Create admin
      </Button>
      <Link to={firstTabPath} className="link justify-self-center text-muted">
        I already have an account
      </Link>
    </Doorway>
  )
}
