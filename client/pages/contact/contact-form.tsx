import { type ReactNode, useEffect, useId, useRef } from 'react'
import { Checkbox, Form, SubmitButton } from '../../components/form.tsx'
import { Sender } from '../../components/newsletter/sender.tsx'
import { Notice } from '../../components/notice.tsx'
import { consentWording } from '../../content/newsletter.ts'
import { type Contact, contactLimits, contactMessages } from '../../shared/contact.ts'
import { keepDraft, restoreDraft } from './draft.ts'
import { MessageField } from './message-field.tsx'
import { ServiceField } from './service-field.tsx'
import { useContactForm } from './use-contact-form.ts'

export function ContactForm(): ReactNode {
  const { status, problems, isRateLimited, newsletterNote, submit } = useContactForm()
  const id = useId()
  const problemList = useRef<HTMLDivElement>(null)
  // The form is taller than a phone's screen. The focus brings the list into view, and Tab goes on to the fields.
  useEffect(() => {
    if (problems) problemList.current?.focus()
  }, [problems])
  const control = (name: keyof Contact): object => {
    const isInvalid = problems?.some(({ field }) => field === name) ?? false
    return {
      name,
      id: `${id}${name}`,
      'aria-invalid': isInvalid,
      'aria-describedby': isInvalid ? `${id}${name}-problem` : undefined,
    }
  }

  return (
    <Form
      aria-labelledby={id}
      className="panel grid grid-cols-1 gap-5 p-5 sm:p-10"
      ref={restoreDraft}
      onInput={({ currentTarget }) => keepDraft(currentTarget)}
      onSubmit={submit}
    >
      <h2 id={id} className="text-subheading">
        Book a call
      </h2>
      {isRateLimited && <Notice tone="error">{contactMessages.tooMany}</Notice>}
      {problems && (
        <Notice ref={problemList} tone="error">
          <ul className="grid gap-1">
            {problems.map(({ field, message }) => (
              <li key={message} id={field && `${id}${field}-problem`}>
                {message}
              </li>
            ))}
          </ul>
        </Notice>
      )}
      <div className="grid gap-5 sm:grid-cols-2">
        <div>
          <label htmlFor={`${id}name`} className="field-label">
            Name <span className="font-normal text-muted">(optional)</span>
          </label>
          <input {...control('name')} autoComplete="name" className="field" />
        </div>
        <div>
          <label htmlFor={`${id}email`} className="field-label">
            Email
          </label>
          <input
            {...control('email')}
            type="email"
            required
            autoComplete="email"
            maxLength={contactLimits.emailLength}
            placeholder="you@company.com"
            className="field"
          />
        </div>
      </div>
      <div>
        <label htmlFor={`${id}service`} className="field-label">
          Service <span className="font-normal text-muted">(optional)</span>
        </label>
        <ServiceField {...control('service')} />
      </div>
      <div>
        <label htmlFor={`${id}message`} className="field-label">
          Message
        </label>
        <MessageField
          {...control('message')}
          required
          rows={5}
          placeholder="What would you like tested or fixed, and by when? Please leave out passwords and other secrets."
          className="field"
        />
      </div>
      {/* The honeypot: people never see it, and form-filling programs fill it in. */}
      <input name="website" hidden tabIndex={-1} autoComplete="off" />

      <Checkbox {...control('agree')} required>
        I agree to the{' '}
        <a href="/privacy-policy" target="_blank" rel="noopener" className="link">
          Privacy Policy
        </a>
        .
      </Checkbox>
      <Checkbox name="subscribeNewsletter">Subscribe me to the newsletter (optional). {consentWording}</Checkbox>

      {status === 'sent' && (
        <Notice tone="success" takesFocus>
          <p>{contactMessages.sent}</p>
          {newsletterNote && <p className="mt-1">{newsletterNote}</p>}
        </Notice>
      )}
      <SubmitButton disabled={status === 'sending'}>
        {status === 'sending' ? 'Sending...' : 'Send Message'}
      </SubmitButton>
      <div className="grid gap-1">
        <p className="text-xs text-muted">
          Already a subscriber?{' '}
          <a href="/preferences" className="link">
            Manage your preferences
          </a>
        </p>
        <Sender />
      </div>
    </Form>
  )
}
