import { useState } from 'react'
import { useLoaderData, useParams } from 'react-router'
import { callApi } from '../../api.ts'
import { fallbackMessages } from '../../content/messages.ts'
import type { Confirmation } from '../../shared/page-data.ts'
import { mailPaths } from '../../shared/paths.ts'
import { remember, storageKeys } from '../../storage.ts'

type Step = (Confirmation & { managePath?: string }) | { state: 'resent' } | { state: 'unknown' }

export interface ConfirmationFlow {
  step: Step
  isBusy: boolean
  error: string | null
  confirm(): Promise<void>
  resend(): Promise<void>
}

/** Nothing is sent until a button is pressed, because mail gateways open links in real browsers. */
export function useConfirmation(): ConfirmationFlow {
  const { token = '' } = useParams()
  const found = useLoaderData<Confirmation | null>()
  const [step, setStep] = useState<Step>(found ?? { state: 'unknown' })
  const [isBusy, setBusy] = useState(false)
  const [error, setError] = useState<string | null>(null)

  async function post<Body>(action: string, next: (body: Body, found: Confirmation) => Step): Promise<void> {
    if (!found) return
    setError(null)
    setBusy(true)
    const answer = await callApi<Body>('POST', `/newsletter/confirm/${encodeURIComponent(token)}${action}`).catch(
      () => null,
    )
    setBusy(false)

    if (!answer) setError(fallbackMessages.network)
    else if (answer.ok) setStep(next(answer.body, found))
    else if (answer.status === 410) setStep({ ...found, state: 'expired' })
    else if (answer.status === 404) setStep({ state: 'unknown' })
    else setError(answer.error || fallbackMessages.confirm)
  }

  return {
    step,
    isBusy,
    error,
    confirm: () =>
      post<{ token: string }>('', (body, found) => {
        remember(storageKeys.subscriber)
        return { ...found, state: 'confirmed', managePath: mailPaths.manage(body.token) }
      }),
    resend: () => post('/resend', () => ({ state: 'resent' })),
  }
}
