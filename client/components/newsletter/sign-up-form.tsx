import { type ReactNode, useEffect, useId, useRef, useState } from 'react'
import { consentWording, weeklyChoice } from '../../content/newsletter.ts'
import { useSite } from '../../hooks/use-site.ts'
import { normaliseAddress } from '../../shared/email-address.ts'
import { type ListName, toPreferences } from '../../shared/lists.ts'
import { newsletterMessages, type SignUpSource } from '../../shared/newsletter.ts'
import { stripMarkup } from '../../shared/strip-markup.ts'
import { Checkbox, Form, SubmitButton, textOf } from '../form.tsx'
import { Notice } from '../notice.tsx'
import { ListChoices, tickedLists } from './list-choices.tsx'
import { Sender } from './sender.tsx'
import { type SignUpOutcome, signUp } from './sign-up.ts'

const defaultLists: ListName[] = ['general']

interface SignUpFormProps {
  source: Exclude<SignUpSource, 'contact_form'>
  onSuccess?(): void
}

export function SignUpForm({ source, onSuccess }: SignUpFormProps): ReactNode {
  const emailId = useId()
  const { weeklyDigest } = useSite()
  const [isSending, setSending] = useState(false)
  const [outcome, setOutcome] = useState<SignUpOutcome | null>(null)
  const isDone = outcome?.tone === 'success'
  const showsLists = source !== 'footer'
  const notice = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (!outcome) return
    // The button loses the focus when it is disabled.
    if (document.activeElement?.matches('body, :disabled')) notice.current?.focus({ preventScroll: true })
    // On a phone, the lists put a whole screen between the address and the answer.
    notice.current?.scrollIntoView({ block: 'nearest' })
  }, [outcome])

  async function submit(fields: FormData, form: HTMLFormElement): Promise<void> {
    const email = stripMarkup(textOf(fields, 'email')).trim()
    const lists = showsLists ? tickedLists(fields) : defaultLists
    const problem = findProblem(email, fields.has('consent'), lists)
    if (problem) return setOutcome({ tone: 'error', text: problem })

    setOutcome(null)
    setSending(true)
    const result = await signUp(email, toPreferences(lists), source, fields.has('weekly') ? 'weekly' : undefined)
    setSending(false)
    setOutcome(result)
    if (result.tone === 'error') return
    for (const input of form.querySelectorAll<HTMLInputElement>('[name=email], [name=consent]')) {
      Object.assign(input, input.type === 'email' ? { value: '' } : { checked: false })
    }
    onSuccess?.()
  }

  const doneLabel = outcome?.awaitsConfirmation ? 'Check Your Inbox' : 'Subscribed!'
  return (
    <Form
      aria-label={`Newsletter sign-up (${source})`}
      className="grid gap-4"
      onSubmit={submit}
      // Typing again is how someone corrects an address that they got wrong.
      onInput={() => isDone && setOutcome(null)}
    >
      <div>
        <label htmlFor={emailId} className={source === 'inline' ? 'field-label' : 'sr-only'}>
          Email address
        </label>
        <input
          id={emailId}
          name="email"
          type="email"
          required
          autoComplete="email"
          placeholder="you@company.com"
          className="field"
        />
      </div>
      {showsLists && <ListChoices legend="Your interests" chosen={defaultLists} isCompact={source === 'popup'} />}
      {weeklyDigest && <Checkbox name="weekly">{weeklyChoice}</Checkbox>}
      <Checkbox name="consent">{consentWording}</Checkbox>
      {outcome && (
        <Notice ref={notice} tone={outcome.tone}>
          {outcome.text}
        </Notice>
      )}
      <SubmitButton disabled={isSending || isDone}>
        {isSending ? 'Subscribing...' : isDone ? doneLabel : 'Subscribe to Newsletter'}
      </SubmitButton>
      <Sender />
    </Form>
  )
}

function findProblem(email: string, hasConsent: boolean, lists: ListName[]): string | null {
  if (!email) return newsletterMessages.emailRequired
  if (!normaliseAddress(email)) return newsletterMessages.emailInvalid
  if (!hasConsent) return newsletterMessages.consentRequired
  return lists.length === 0 ? newsletterMessages.listRequired : null
}
