import type { ReactNode } from 'react'
import { accessRules } from '../../shared/access.ts'
import { PasswordField, TextField } from '../kit/fields.tsx'

export const passwordHint = `At least ${accessRules.shortestPassword} characters. A few unrelated words work well.`

/** Each is named as the API names it. */
export function NewAdminFields(): ReactNode {
  return (
    <>
      <TextField
        label="Username"
        name="username"
        required
        autoFocus
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
      />
      <TextField
        label="Email (optional)"
        name="email"
        inputMode="email"
        autoComplete="off"
        hint="It also works at the login."
      />
      <PasswordField label="Password" name="password" required autoComplete="new-password" hint={passwordHint} />
    </>
  )
}
