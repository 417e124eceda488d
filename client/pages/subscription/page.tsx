import { type ReactNode, useCallback, useEffect, useRef, useState } from 'react'
import { useLocation, useParams } from 'react-router'
import { AccountPage } from '../../components/newsletter/account-page.tsx'
import { Spinner } from '../../components/spinner.tsx'
import { useSite } from '../../hooks/use-site.ts'
import { mailPaths } from '../../shared/paths.ts'
import { AddressForm } from './address-form.tsx'
import { leavePrivateLists, lookUpAddress, lookUpToken, savePreferences, unsubscribe, type View } from './calls.ts'
import { PreferencesForm } from './preferences-form.tsx'
import { PrivacyRequest } from './privacy-request.tsx'
import { Result } from './result.tsx'

const loading = 'Loading your subscription...'

export function Page(): ReactNode {
  const { token } = useParams()
  const linkedEmail = emailIn(useLocation().search)
  const { verifySubscribers } = useSite()
  // With verification a lookup sends mail, which loading a page must never do. The address then waits in its field.
  const emailToLoad = verifySubscribers ? undefined : linkedEmail
  const [view, setView] = useState<View>({ name: 'address', email: linkedEmail })
  const [activity, setActivity] = useState(token || emailToLoad ? loading : null)
  const latestCall = useRef<Promise<View>>(null)

  const show = useCallback(async (label: string, call: Promise<View>): Promise<void> => {
    latestCall.current = call
    setActivity(label)
    const next = await call
    if (latestCall.current !== call) return
    setView(next)
    setActivity(null)
  }, [])

  useEffect(() => {
    if (token) void show(loading, lookUpToken(token))
    else if (emailToLoad) void show(loading, lookUpAddress(emailToLoad, false))
  }, [token, emailToLoad, show])

  const changeEmail = (): void => setView({ name: 'address', takesFocus: true })
  return (
    <AccountPage title="Manage your subscription" description="Choose what we send you, or leave at any time.">
      {activity ? (
        <>
          <div className="noscript:hidden">
            <Spinner label={activity} />
          </div>
          <WithoutScript token={token} />
        </>
      ) : (
        <>
          <Result view={view} onChangeEmail={changeEmail} />
          {(view.name === 'address' || view.name === 'not_found') && (
            <AddressForm
              email={view.email}
              takesFocus={'takesFocus' in view}
              onSubmit={(email) => show(loading, lookUpAddress(email, verifySubscribers))}
            />
          )}
          {view.name === 'loaded' && (
            <PreferencesForm
              subscription={view.subscription}
              unsaved={view.unsaved}
              onChangeEmail={changeEmail}
              onSave={(choices) => show('Processing...', savePreferences(view, choices))}
              onLeavePrivate={view.hasPrivate ? () => show('Processing...', leavePrivateLists(view)) : undefined}
              onUnsubscribe={() => show('Processing unsubscribe request...', unsubscribe(view))}
            />
          )}
          <PrivacyRequest view={view} />
        </>
      )}
    </AccountPage>
  )
}

/** A plus in an address is a plus, not the space that a query string would make of it. */
function emailIn(search: string): string | undefined {
  return new URLSearchParams(search.replaceAll('+', '%2B')).get('email') ?? undefined
}

/** Leaving must work in any browser, so this posts to the one-click address. */
function WithoutScript({ token }: { token?: string }): ReactNode {
  return (
    <noscript className="text-center text-muted">
      <p>Changing your lists needs JavaScript. Unsubscribing from the link in any newsletter does not.</p>
      {token && (
        <form method="post" action={mailPaths.unsubscribe(encodeURIComponent(token))}>
          <button type="submit" name="List-Unsubscribe" value="One-Click" className="button button-danger mt-5">
            Unsubscribe from all newsletters
          </button>
        </form>
      )}
    </noscript>
  )
}
