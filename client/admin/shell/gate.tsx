import { Activity, type ReactNode, useEffect } from 'react'
import { Navigate, useMatch } from 'react-router'
import { Spinner } from '../../components/spinner.tsx'
import { company } from '../../content/company.ts'
import { firstTabPath, setupPath } from '../../shared/admin/pages.ts'
import { useDialogHistory } from '../kit/dialog-history.ts'
import { session } from '../kit/session.ts'
import { useStore } from '../kit/store.ts'
import { LoginForm } from '../login/login-form.tsx'
import { SetupForm } from '../login/setup-form.tsx'
import { Office } from './office.tsx'
import { verifySession } from './session-calls.ts'

export function Gate(): ReactNode {
  const { state, admin } = useStore(session)
  const isSetup = useMatch(setupPath) !== null
  useDialogHistory()
  useEffect(() => void verifySession(), [])

  if (state === 'unknown') {
    return (
      <main className="grid min-h-dvh place-items-center">
        <title>{`Back office · ${company.name}`}</title>
        <Spinner label="Loading..." />
      </main>
    )
  }
  if (isSetup) return admin ? <Navigate to={firstTabPath} replace /> : <SetupForm />
  return (
    <>
      {state !== 'valid' && <LoginForm expired={admin} />}
      {/* Hidden rather than removed while the session is expired, so that a draft is still there after the login. */}
      {admin && (
        <Activity key={admin.id} mode={state === 'valid' ? 'visible' : 'hidden'}>
          <Office admin={admin} />
        </Activity>
      )}
    </>
  )
}
