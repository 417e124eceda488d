import { X } from 'lucide-react'
import { Dialog as Modal } from 'radix-ui'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { IconButton } from './button.tsx'
import { noteOpener, returnFocus } from './dialog-focus.ts'
import { useCloseOnBack } from './dialog-history.ts'

export interface DialogProps {
  title: string
  description?: ReactNode
  size?: keyof typeof widths
  role?: 'dialog' | 'alertdialog'
  /** Buttons. To submit a form in the body, give one `type="submit"` and the form's id as `form`. */
  footer?: ReactNode
  children?: ReactNode
  onClose(): void
}

const widths = { small: 'max-w-md', medium: 'max-w-2xl', large: 'max-w-5xl' }

/**
 * Open for as long as it is rendered. Focus starts on a control with `autoFocus`, if there is one. Escape, the
 * cross and the browser's Back call `onClose`. A click beside it does not, since that is so often an accident.
 */
export function Dialog(props: DialogProps): ReactNode {
  const { title, description, size = 'medium', role = 'dialog', footer, children, onClose } = props
  const [opener] = useState(noteOpener)
  useCloseOnBack(onClose)
  const overlay = useRef<HTMLDivElement>(null)
  // Two stacked dialogs return together after a new login, and the lower one then hides the upper from screen readers.
  useEffect(() => overlay.current?.removeAttribute('aria-hidden'), [])

  /** A dialog beneath this one takes the focus back from an `autoFocus`, so it is given again once this one is on top. */
  function restoreAutoFocus(event: Event): void {
    const control = overlay.current?.querySelector<HTMLElement>('[data-autofocus]')
    if (!control) return
    event.preventDefault()
    control.focus()
  }

  return (
    <Modal.Root open onOpenChange={onClose}>
      <Modal.Portal>
        <Modal.Overlay
          ref={overlay}
          className="fixed inset-0 z-40 flex items-end justify-center bg-ink/80 p-2 sm:items-center sm:p-6"
        >
          <Modal.Content
            role={role}
            {...(!description && { 'aria-describedby': undefined })}
            onInteractOutside={(event) => event.preventDefault()}
            onOpenAutoFocus={restoreAutoFocus}
            onCloseAutoFocus={() => returnFocus(opener)}
            className={`panel flex max-h-full w-full flex-col shadow-2xl shadow-ink outline-none ${widths[size]}`}
          >
            <div className="flex items-start gap-4 px-5 py-4">
              <div className="min-w-0 flex-1 pt-1">
                <Modal.Title className="text-base font-semibold">{title}</Modal.Title>
                {description && <Modal.Description className="mt-1 text-muted">{description}</Modal.Description>}
              </div>
              <IconButton icon={X} label="Dismiss" onClick={onClose} className="-mr-2" />
            </div>
            {children && (
              // biome-ignore lint/a11y/noNoninteractiveTabindex: a body without controls must scroll from the keyboard
              <div tabIndex={0} className="overflow-y-auto px-5 pt-1 pb-5 -outline-offset-2">
                {children}
              </div>
            )}
            {footer && <div className="flex flex-wrap justify-end gap-2 border-t px-5 py-3">{footer}</div>}
          </Modal.Content>
        </Modal.Overlay>
      </Modal.Portal>
    </Modal.Root>
  )
}
