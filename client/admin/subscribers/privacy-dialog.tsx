import { useMutation } from '@tanstack/react-query'
import { Download } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { normaliseAddress } from '../../shared/email-address.ts'
import { newsletterMessages } from '../../shared/newsletter.ts'
import { errorText } from '../kit/api.ts'
import { Button } from '../kit/button.tsx'
import { Dialog } from '../kit/dialog.tsx'
import { TextField } from '../kit/fields.tsx'
import { downloadPersonalData } from './calls.ts'
import { ConfirmErasure } from './confirm-erasure.tsx'

export function PrivacyDialog({ onClose }: { onClose(): void }): ReactNode {
  const [email, setEmail] = useState('')
  const [error, setError] = useState<string>()
  const [isAsking, setAsking] = useState(false)
  const downloading = useMutation({
    mutationFn: () => downloadPersonalData(email),
    onError: (failure) => setError(errorText(failure)),
  })

  const ifValid = (action: () => void) => (): void => {
    const isValid = normaliseAddress(email) !== null
    setError(isValid ? undefined : newsletterMessages.emailInvalid)
    if (isValid) action()
  }
  const footer = (
    <>
      <Button variant="danger" className="mr-auto" onClick={ifValid(() => setAsking(true))}>
        Erase
      </Button>
      <Button variant="primary" icon={Download} busy={downloading.isPending} onClick={ifValid(downloading.mutate)}>
        Download Data
      </Button>
    </>
  )
  return (
    <Dialog
      size="small"
      title="Privacy request"
      description="Download or erase all that is held about an address, whether it subscribes or only wrote to you."
      footer={footer}
      onClose={onClose}
    >
      <TextField
        autoFocus
        type="email"
        label="Email address"
        hint="Check first that the request comes from its owner."
        value={email}
        error={error}
        onChange={(event) => setEmail(event.target.value)}
      />
      {isAsking && <ConfirmErasure email={email.trim()} onErased={onClose} onClose={() => setAsking(false)} />}
    </Dialog>
  )
}
