import { CircleCheck, Clock, ShieldCheck, TriangleAlert } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Link, useLoaderData, useParams } from 'react-router'
import { callApi } from '../../api.ts'
import { AccountPage, BackToWebsite, ResultPanel } from '../../components/newsletter/account-page.tsx'
import { Notice } from '../../components/notice.tsx'
import { fallbackMessages } from '../../content/messages.ts'
import { useHydrated } from '../../hooks/use-browser.ts'
import { privacyLinkMinutes } from '../../shared/privacy.ts'

type Step = 'choose' | 'confirm' | 'erasing' | 'erased' | 'expired'

/** Nothing is sent until a button is pressed, because mail gateways open links in real browsers. */
export function Page(): ReactNode {
  const owner = useLoaderData<{ email: string } | null>()
  const path = `/privacy/${encodeURIComponent(useParams().token ?? '')}`
  const [step, setStep] = useState<Step>(owner ? 'choose' : 'expired')
  const [error, setError] = useState<string | null>(null)

  async function erase(): Promise<void> {
    setError(null)
    setStep('erasing')
    const answer = await callApi('POST', `${path}/erase`).catch(() => null)
    if (answer?.ok) return setStep('erased')
    if (answer?.status === 404) return setStep('expired')
    setError(answer?.error ?? fallbackMessages.network)
    setStep('confirm')
  }

  return (
    <AccountPage title="Your data" description="Take a copy of what we hold about you, or have it erased.">
      {error && <Notice tone="error">{error}</Notice>}
      {step === 'choose' && <Choices email={owner?.email} path={path} onErase={() => setStep('confirm')} />}
      {(step === 'confirm' || step === 'erasing') && (
        <ResultPanel
          icon={TriangleAlert}
          title="Erase Everything?"
          actions={
            <>
              <button
                type="button"
                className="button button-quiet"
                disabled={step === 'erasing'}
                onClick={() => setStep('choose')}
              >
                Cancel
              </button>
              <button type="button" className="button button-danger" disabled={step === 'erasing'} onClick={erase}>
                {step === 'erasing' ? 'Processing...' : 'Yes, Erase My Data'}
              </button>
            </>
          }
        >
          This ends the subscription of <strong>{owner?.email}</strong>, and erases its history and any message that it
          sent through our contact form, even one that we have yet to answer. It cannot be undone.
        </ResultPanel>
      )}
      {step === 'erased' && (
        <ResultPanel icon={CircleCheck} title="Your Data Has Been Erased" actions={<BackToWebsite />}>
          We keep only a one-way code made from your address, so that an imported list cannot add you again. You can
          still sign up anew at any time.
        </ResultPanel>
      )}
      {step === 'expired' && (
        <ResultPanel
          icon={Clock}
          title="This Link Is No Longer Valid"
          actions={
            <Link to="/subscription-management" className="button button-primary">
              Ask for a New Link
            </Link>
          }
        >
          A link lasts {privacyLinkMinutes} minutes, and ends when the data is erased.
        </ResultPanel>
      )}
    </AccountPage>
  )
}

function Choices({ email, path, onErase }: { email?: string; path: string; onErase(): void }): ReactNode {
  const isReady = useHydrated()
  const actions = (
    <>
      <a href={`/api${path}/data`} rel="nofollow" className="button button-primary">
        Download My Data
      </a>
      <button type="button" className="button button-danger" disabled={!isReady} onClick={onErase}>
        Erase My Data
      </button>
    </>
  )
  return (
    <ResultPanel icon={ShieldCheck} title="Download or Erase" actions={actions}>
      The download is a JSON file with all that we hold about <strong>{email}</strong>: your lists, your consent record,
      the mail that we sent you, its opens and clicks, and your messages to us.
      <p className="mt-3 hidden text-warning noscript:block">Erasing needs JavaScript. You can also write to us.</p>
    </ResultPanel>
  )
}
