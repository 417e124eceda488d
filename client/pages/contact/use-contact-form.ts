import { useEffect, useState } from 'react'
import { textOf } from '../../components/form.tsx'
import { type ContactProblem, contactMessages, validateContact } from '../../shared/contact.ts'
import { forgetDraft } from './draft.ts'
import { fetchCsrfToken, sendContact, subscribeSender } from './send.ts'
import { countMessage, isBlocked, isTooSoon } from './throttle.ts'

interface ContactState {
  status: 'idle' | 'sending' | 'sent'
  problems?: (Partial<ContactProblem> & { message: string })[]
  isRateLimited?: boolean
  newsletterNote?: string | null
}

interface ContactForm extends ContactState {
  submit(fields: FormData, form: HTMLFormElement): Promise<void>
}

export function useContactForm(): ContactForm {
  const [state, setState] = useState<ContactState>({ status: 'idle' })

  useEffect(() => {
    if (isBlocked()) setState({ status: 'idle', isRateLimited: true })
    // If this fails, sending asks again and reports it.
    fetchCsrfToken().catch(() => undefined)
  }, [])

  const refuse = (message: string): void => setState({ status: 'idle', problems: [{ message }] })

  async function submit(fields: FormData, form: HTMLFormElement): Promise<void> {
    if (isBlocked()) return refuse(contactMessages.tooMany)
    if (isTooSoon()) return refuse(contactMessages.tooSoon)

    const [name, email, service, message] = ['name', 'email', 'service', 'message'].map((field) =>
      textOf(fields, field),
    )
    const { contact, problems } = validateContact({ name, email, service, message, agree: fields.has('agree') })
    if (problems.length > 0) return setState({ status: 'idle', problems })

    setState({ status: 'sending' })
    const failure = await sendContact(contact, textOf(fields, 'website'))
    if (failure) return refuse(failure)

    countMessage()
    forgetDraft()
    form.reset()
    setState({ status: 'sent' })
    if (!fields.has('subscribeNewsletter')) return
    const newsletterNote = await subscribeSender(contact.email)
    setState((state) => ({ ...state, newsletterNote }))
  }

  return { ...state, submit }
}
