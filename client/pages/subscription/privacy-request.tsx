import { type ReactNode, useId, useState } from 'react'
import { callApi } from '../../api.ts'
import { Form, SubmitButton, textOf } from '../../components/form.tsx'
import { Notice, type Outcome } from '../../components/notice.tsx'
import { fallbackMessages } from '../../content/messages.ts'
import { privacyMessages } from '../../shared/privacy.ts'
import type { View } from './calls.ts'

/** Offered in every view, since someone who has already left is the likeliest to want it. */
export function PrivacyRequest({ view }: { view: View }): ReactNode {
  const [isOpen, setOpen] = useState(false)
  const email = view.name === 'loaded' ? view.subscription.email : 'email' in view ? view.email : undefined
  return (
    <div className="grid grid-cols-1 gap-4 border-t pt-5 noscript:hidden">
      <button
        type="button"
        aria-expanded={isOpen}
        className="link justify-self-start py-1 text-sm"
        onClick={() => setOpen(!isOpen)}
      >
        Download or erase your data
      </button>
      {isOpen && <LinkForm key={email} email={email} />}
    </div>
  )
}

function LinkForm({ email }: { email?: string }): ReactNode {
  const id = useId()
  const [outcome, setOutcome] = useState<Outcome | null>(null)
  const [isBusy, setBusy] = useState(false)

  async function ask(fields: FormData): Promise<void> {
    setOutcome(null)
    setBusy(true)
    const answer = await callApi('POST', '/privacy/link', { email: textOf(fields, 'email') }).catch(() => null)
    setBusy(false)
    if (answer?.ok) setOutcome({ tone: 'success', text: privacyMessages.linkMailed })
    else setOutcome({ tone: 'error', text: answer?.error ?? fallbackMessages.network })
  }

  return (
    <Form aria-label="Your data" className="grid gap-3" onSubmit={ask}>
      <p className="text-sm text-muted">
        We will mail you a separate link for this, so that nobody can do it from a newsletter that you forwarded.
      </p>
      <label htmlFor={id} className="field-label mb-0">
        Address that the data is about
      </label>
      <div className="grid gap-3 sm:grid-cols-[1fr_auto]">
        <input id={id} name="email" type="email" required autoComplete="email" defaultValue={email} className="field" />
        <SubmitButton disabled={isBusy}>{isBusy ? 'Processing...' : 'Mail Me a Link'}</SubmitButton>
      </div>
      {outcome && (
        <Notice tone={outcome.tone} takesFocus>
          {outcome.text}
        </Notice>
      )}
    </Form>
  )
}
