import { CircleCheck, Info, MailCheck, SearchX } from 'lucide-react'
import type { ReactNode } from 'react'
import { BackToWebsite, ResultPanel, SignUpLink } from '../../components/newsletter/account-page.tsx'
import { Notice } from '../../components/notice.tsx'
import { newsletterMessages } from '../../shared/newsletter.ts'
import type { View } from './calls.ts'

const afterLeaving = (
  <>
    <SignUpLink>Subscribe Again</SignUpLink>
    <BackToWebsite />
  </>
)

export function Result({ view, onChangeEmail }: { view: View; onChangeEmail(): void }): ReactNode {
  switch (view.name) {
    case 'address':
    case 'loaded':
      return (
        view.outcome && (
          <Notice tone={view.outcome.tone} takesFocus>
            {view.outcome.text}
          </Notice>
        )
      )
    case 'not_found':
      return (
        <ResultPanel
          icon={SearchX}
          title="Email Not Found"
          actions={<SignUpLink>Sign Up for the Newsletter</SignUpLink>}
        >
          {view.text}
        </ResultPanel>
      )
    case 'link_mailed':
      return (
        <ResultPanel
          icon={MailCheck}
          title="Check Your Inbox"
          actions={
            <button type="button" className="button button-quiet" onClick={onChangeEmail}>
              Use Another Address
            </button>
          }
        >
          <strong className="mb-2 block">{view.email}</strong> {newsletterMessages.linkMailed}
        </ResultPanel>
      )
    case 'already_unsubscribed':
      return (
        <ResultPanel icon={Info} title="Already Unsubscribed" actions={afterLeaving}>
          {newsletterMessages.alreadyUnsubscribed}
        </ResultPanel>
      )
    case 'unsubscribed':
      return (
        <ResultPanel icon={CircleCheck} title="Successfully Unsubscribed" actions={afterLeaving}>
          <strong>{view.email}</strong> has been removed from all our mailing lists.
        </ResultPanel>
      )
  }
}
