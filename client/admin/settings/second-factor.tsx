import { type ReactNode, useState } from 'react'
import type { AccountState, FactorOffer } from '../../shared/admin/settings.ts'
import { plural } from '../../shared/plural.ts'
import { Badge } from '../kit/badge.tsx'
import { Button } from '../kit/button.tsx'
import { TextField } from '../kit/fields.tsx'
import { Card } from '../kit/layout.tsx'
import { FormDialog } from './form-dialog.tsx'
import { type RecoveryCodes, RecoveryCodesDialog } from './recovery-codes.tsx'

type Step =
  { name: 'offer' | 'renew' | 'disable' } | ({ name: 'scan' } & FactorOffer) | ({ name: 'codes' } & RecoveryCodes)

export function SecondFactor({ account }: { account: AccountState }): ReactNode {
  const [step, setStep] = useState<Step | null>(null)
  const isOn = account.has_second_factor
  const description = (
    <>
      <Badge tone={isOn ? 'success' : 'neutral'}>{isOn ? 'On' : 'Off'}</Badge>{' '}
      {isOn
        ? `You have ${plural(account.recovery_codes_left, 'recovery code')} left.`
        : 'Ask for a code from an authenticator app at each login.'}
    </>
  )
  const actions = (
    <>
      {isOn && <Button onClick={() => setStep({ name: 'renew' })}>New recovery codes</Button>}
      <Button onClick={() => setStep({ name: isOn ? 'disable' : 'offer' })}>{isOn ? 'Turn off' : 'Set up'}</Button>
    </>
  )
  return (
    <>
      <Card title="Second factor" description={description} actions={actions} />
      {step && <StepDialog key={step.name} step={step} onStep={setStep} />}
    </>
  )
}

function StepDialog({ step, onStep }: { step: Step; onStep(next: Step | null): void }): ReactNode {
  const close = (): void => onStep(null)
  const showCodes = (codes: RecoveryCodes): void => onStep({ name: 'codes', ...codes })
  switch (step.name) {
    case 'offer':
      return (
        <FormDialog<FactorOffer>
          title="Set up a second factor"
          description="You need an authenticator app, or a password manager that makes codes."
          action="Continue"
          path="/admin/account/totp/offer"
          onDone={(offer) => onStep({ name: 'scan', ...offer })}
          onClose={close}
        />
      )
    case 'scan':
      return (
        <FormDialog
          title="Scan this with your app"
          description="Then enter the code that it shows. Your other sessions will end."
          action="Turn on"
          path="/admin/account/totp/enable"
          onDone={showCodes}
          onClose={close}
        >
          <img src={step.qr_code} alt="QR code for your authenticator app" className="mx-auto rounded-lg" />
          <p className="text-center text-xs text-muted">
            Or type this key: <code className="block text-text select-all">{step.secret}</code>
          </p>
          <TextField
            label="Six-digit code"
            name="code"
            inputMode="numeric"
            autoComplete="one-time-code"
            required
            autoFocus
          />
        </FormDialog>
      )
    case 'renew':
      return (
        <FormDialog
          title="Make new recovery codes"
          description="The ones that you have now will stop working."
          action="Make codes"
          path="/admin/account/recovery-codes"
          onDone={showCodes}
          onClose={close}
        />
      )
    case 'disable':
      return (
        <FormDialog
          title="Turn off the second factor"
          description="Your password alone will then be enough to log in."
          action="Turn off"
          danger
          path="/admin/account/totp/disable"
          onDone={close}
          onClose={close}
        />
      )
    case 'codes':
      return <RecoveryCodesDialog codes={step.recovery_codes} onClose={close} />
  }
}
