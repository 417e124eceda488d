import { type ReactNode, useState } from 'react'
import { Button } from '../kit/button.tsx'
import { PasswordField } from '../kit/fields.tsx'
import { Card } from '../kit/layout.tsx'
import { toast } from '../kit/toast.tsx'
import { passwordHint } from '../login/new-admin-fields.tsx'
import { FormDialog, ProofField } from './form-dialog.tsx'

export function Password(): ReactNode {
  const [isChanging, setChanging] = useState(false)
  function finish(): void {
    setChanging(false)
    toast('Your password is changed.')
  }
  return (
    <>
      <Card
        title="Password"
        description="Use one that you use nowhere else."
        actions={<Button onClick={() => setChanging(true)}>Change password</Button>}
      />
      {isChanging && (
        <FormDialog
          title="Change your password"
          description="You stay logged in here, and are logged out everywhere else."
          action="Save password"
          path="/admin/account/password"
          onDone={finish}
          onClose={() => setChanging(false)}
        >
          <ProofField autoFocus />
          <PasswordField
            label="New password"
            name="new_password"
            autoComplete="new-password"
            required
            hint={passwordHint}
          />
        </FormDialog>
      )}
    </>
  )
}
