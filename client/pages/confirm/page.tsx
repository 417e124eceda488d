import { CircleCheck, Clock, MailCheck, MailQuestionMark, Unlink } from 'lucide-react'
import type { ReactNode } from 'react'
import { useLocation } from 'react-router'
import { Form, SubmitButton } from '../../components/form.tsx'
import { AccountPage, BackToWebsite, ResultPanel, SignUpLink } from '../../components/newsletter/account-page.tsx'
import { Notice } from '../../components/notice.tsx'
import { digestDetails } from '../../shared/cadence.ts'
import { listDetails, privateDetails } from '../../shared/lists.ts'
import { confirmationLifetimeHours, newsletterMessages } from '../../shared/newsletter.ts'
import type { Confirmation } from '../../shared/page-data.ts'
import { type ConfirmationFlow, useConfirmation } from './use-confirmation.ts'

export function Page(): ReactNode {
  const flow = useConfirmation()
  return (
    <AccountPage
      title="Your subscription"
      description="We only write to people who have confirmed that they want us to."
    >
      {flow.error && <Notice tone="error">{flow.error}</Notice>}
      <Step key={flow.step.state} {...flow} />
    </AccountPage>
  )
}

function Step({ step, isBusy, confirm, resend }: ConfirmationFlow): ReactNode {
  const confirmButton = (
    <Form action={useLocation().pathname} onSubmit={confirm}>
      <button type="submit" disabled={isBusy} className="button button-primary">
        {isBusy ? 'Processing...' : 'Confirm Subscription'}
      </button>
    </Form>
  )
  const resendButton = (
    <Form className="grid gap-3" onSubmit={resend}>
      <SubmitButton disabled={isBusy}>{isBusy ? 'Processing...' : 'Send a New Link'}</SubmitButton>
    </Form>
  )

  switch (step.state) {
    case 'open':
      return (
        <ResultPanel icon={MailQuestionMark} title="Confirm Your Subscription" actions={confirmButton}>
          Press the button to subscribe <strong>{step.email}</strong> to:
          <Lists {...step} />
        </ResultPanel>
      )
    case 'confirmed':
      return (
        <ResultPanel
          icon={CircleCheck}
          title="Subscription Confirmed"
          actions={
            <>
              <a href={step.managePath ?? '/subscription-management'} className="button button-primary">
                Manage Preferences
              </a>
              <BackToWebsite />
            </>
          }
        >
          Thank you for confirming <strong>{step.email}</strong>. Every newsletter has a link to change your lists or
          leave.
        </ResultPanel>
      )
    case 'expired':
      if (step.has_private) {
        return (
          <ResultPanel icon={Clock} title="This Link Has Expired" actions={<BackToWebsite />}>
            An invitation lasts {confirmationLifetimeHours} hours. Please ask your contact for a new one.
          </ResultPanel>
        )
      }
      return (
        <ResultPanel icon={Clock} title="This Link Has Expired" actions={resendButton}>
          A confirmation link lasts {confirmationLifetimeHours} hours. We can send a new one to{' '}
          <strong>{step.email}</strong>.
        </ResultPanel>
      )
    case 'resent':
      return (
        <ResultPanel icon={MailCheck} title="New Link Sent" actions={<BackToWebsite />}>
          {newsletterMessages.checkInbox}
        </ResultPanel>
      )
    case 'unknown':
      return (
        <ResultPanel icon={Unlink} title="This Link Is Not Valid" actions={<SignUpLink>Subscribe Again</SignUpLink>}>
          It may have been cut short when it was copied. Open it from the mail again, or sign up for a new one.
        </ResultPanel>
      )
  }
}

function Lists({ lists, has_private, is_weekly }: Confirmation): ReactNode {
  const offered = [
    ...lists.map((name) => listDetails[name]),
    ...(has_private ? [privateDetails] : []),
    ...(is_weekly ? [digestDetails] : []),
  ]
  return (
    <ul className="mt-5 divide-y rounded-md border text-left text-sm">
      {offered.map(({ title, description }) => (
        <li key={title} className="px-4 py-3">
          <strong className="block">{title}</strong> {description}
        </li>
      ))}
    </ul>
  )
}
