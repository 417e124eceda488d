import { type ReactNode, useEffect, useState } from 'react'
import { remember, storageKeys } from '../../storage.ts'
import type { PopupCard } from './popup-card.tsx'
import { watchTriggers } from './popup-triggers.ts'

interface Shown {
  Card: typeof PopupCard
  /** How often the reader has asked for it. */
  requests: number
}

export function NewsletterPopup(): ReactNode {
  const [shown, setShown] = useState<Shown | null>(null)
  useEffect(
    () =>
      watchTriggers(async (trigger) => {
        // Not React's `lazy`, whose failure on a lost connection would take the page with it.
        const card = await import('./popup-card.tsx').catch(() => null)
        if (!card) return
        remember(storageKeys.popupShown)
        setShown((last) => ({ Card: card.PopupCard, requests: (last?.requests ?? 0) + Number(trigger === 'manual') }))
      }),
    [],
  )
  return shown && <shown.Card requests={shown.requests} onClose={() => setShown(null)} />
}
