import { X } from 'lucide-react'
import { type ReactNode, useEffect, useId, useRef } from 'react'
import { company, newsletterPitch } from '../../content/company.ts'
import { useEscape } from '../../hooks/use-escape.ts'
import { second } from '../../shared/durations.ts'
import { useFolding, useReturnFocus } from './popup-focus.ts'
import { SignUpForm } from './sign-up-form.tsx'

const closeDelay = 3 * second

/** Not modal: a reader who did not ask for it keeps their place and their focus. */
export function PopupCard({ requests, onClose }: { requests: number; onClose(): void }): ReactNode {
  const titleId = useId()
  const card = useRef<HTMLDivElement>(null)
  useReturnFocus(card)
  const { isFolded, unfold } = useFolding(card)
  useEffect(() => {
    if (requests > 0) unfold()
  }, [requests, unfold])
  useEscape(true, onClose)

  const closing = useRef<number>(undefined)
  const stayOpen = (): void => clearTimeout(closing.current)
  useEffect(() => () => clearTimeout(closing.current), [])
  function closeSoon(): void {
    closing.current = window.setTimeout(onClose, closeDelay)
  }

  return (
    <>
      {/* Lets the end of the page scroll clear of the bar. */}
      {isFolded && <div className="h-20 print:hidden" />}
      <div
        ref={card}
        role="dialog"
        aria-labelledby={titleId}
        data-folded-popup={isFolded || undefined}
        // Going back to the form after a sign-up is how someone corrects an address that they got wrong.
        onInput={stayOpen}
        onKeyDown={stayOpen}
        onPointerDown={stayOpen}
        className={`panel fade-in fixed inset-x-3 bottom-3 z-30 max-h-[calc(100dvh-6rem)] overflow-y-auto border-muted/30 bg-raised shadow-2xl shadow-ink sm:right-20 sm:bottom-5 sm:left-auto sm:w-108 print:hidden ${isFolded ? 'py-1.5 pr-3 pl-4' : 'p-5 sm:p-6'}`}
      >
        <div className="flex items-center gap-2">
          <h2 id={titleId} className={`flex-1 font-medium ${isFolded ? 'text-sm' : 'text-xl'}`}>
            Get the {company.name} briefing
          </h2>
          {isFolded && (
            <button type="button" className="button button-primary min-h-9 px-3 py-0 text-sm" onClick={unfold}>
              Sign Up
            </button>
          )}
          <button type="button" aria-label="Close" className="icon-button -mr-2 flex-none" onClick={onClose}>
            <X size={20} />
          </button>
        </div>
        <div hidden={isFolded}>
          <p className="mb-4 text-sm text-muted">{newsletterPitch.short}</p>
          <SignUpForm source="popup" onSuccess={closeSoon} />
        </div>
      </div>
    </>
  )
}
