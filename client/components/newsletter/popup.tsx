import { X } from 'lucide-react'
import { type ReactNode, useEffect, useId, useRef, useState } from 'react'
import { company, newsletterPitch } from '../../content/company.ts'
import { useEscape } from '../../hooks/use-escape.ts'
import { second } from '../../shared/durations.ts'
import { remember, storageKeys } from '../../storage.ts'
import { type PopupTrigger, watchTriggers } from './popup-triggers.ts'
import { SignUpForm } from './sign-up-form.tsx'

const closeDelay = 3 * second

export function NewsletterPopup(): ReactNode {
  const [trigger, setTrigger] = useState<PopupTrigger | null>(null)
  useEffect(
    () =>
      watchTriggers((trigger) => {
        remember(storageKeys.popupShown)
        setTrigger(trigger)
      }),
    [],
  )
  return trigger && <PopupCard takesFocus={trigger === 'manual'} onClose={() => setTrigger(null)} />
}

/** Not modal: a reader who did not ask for it keeps their place and their focus. */
function PopupCard({ takesFocus, onClose }: { takesFocus: boolean; onClose(): void }): ReactNode {
  const titleId = useId()
  const card = useRef<HTMLDivElement>(null)
  const closing = useRef<number>(undefined)
  useEscape(true, onClose)
  useEffect(() => () => clearTimeout(closing.current), [])
  useEffect(() => {
    if (!takesFocus) return
    const opener = document.activeElement
    card.current?.querySelector('input')?.focus()
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true })
    }
  }, [takesFocus])

  function closeSoon(): void {
    closing.current = window.setTimeout(onClose, closeDelay)
  }

  return (
    <div
      ref={card}
      role="dialog"
      aria-labelledby={titleId}
      className="panel fade-in fixed inset-x-3 bottom-3 z-40 max-h-[calc(100dvh-6rem)] overflow-y-auto border-muted/30 bg-raised p-5 shadow-2xl shadow-ink sm:bottom-6 sm:left-6 sm:w-108 sm:p-6 print:hidden"
    >
      <button type="button" aria-label="Close" className="icon-button absolute top-3 right-3" onClick={onClose}>
        <X size={20} />
      </button>
      <h2 id={titleId} className="pr-10 text-xl font-medium">
        Get the {company.name} briefing
      </h2>
      <p className="mt-2 mb-4 text-sm text-muted">{newsletterPitch.short}</p>
      <SignUpForm source="popup" onSuccess={closeSoon} />
    </div>
  )
}
