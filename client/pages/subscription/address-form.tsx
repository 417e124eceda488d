import { type ReactNode, useId } from 'react'
import { Form, SubmitButton, textOf } from '../../components/form.tsx'
import { useSite } from '../../hooks/use-site.ts'

interface AddressFormProps {
  email?: string
  /** For when the form replaces the control that led to it. */
  takesFocus: boolean
  onSubmit(email: string): void
}

export function AddressForm({ email, takesFocus, onSubmit }: AddressFormProps): ReactNode {
  const id = useId()
  const { verifySubscribers } = useSite()
  return (
    <Form
      aria-label="Find your subscription"
      className="grid gap-3"
      onSubmit={(fields) => onSubmit(textOf(fields, 'email'))}
    >
      <label htmlFor={id} className="field-label mb-0">
        Email address
      </label>
      <div className="grid gap-3 sm:grid-cols-[1fr_auto]">
        <input
          id={id}
          name="email"
          type="email"
          required
          // biome-ignore lint/a11y/noAutofocus: never on a page load, only after a press that asks for this field
          autoFocus={takesFocus}
          autoComplete="email"
          defaultValue={email}
          placeholder="you@company.com"
          className="field"
        />
        <SubmitButton>Load Subscription</SubmitButton>
      </div>
      {verifySubscribers && (
        <p className="text-sm text-muted">
          We will mail you a link, so that only you can see or change your subscription.
        </p>
      )}
    </Form>
  )
}
