import { LoaderCircle, type LucideIcon } from 'lucide-react'
import type { ComponentProps, MouseEvent, ReactNode } from 'react'

interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'primary' | 'quiet' | 'plain' | 'danger'
  icon?: LucideIcon
  /** Shows a spinner and ignores presses. Unlike `disabled`, it keeps the keyboard's focus. */
  busy?: boolean
}

export function Button(props: ButtonProps): ReactNode {
  const { variant = 'quiet', icon: Icon, busy, className = '', onClick, children, ...attributes } = props

  // A double click's second half can come before `busy` does, or land in the dialog that its first half opened.
  function press(event: MouseEvent<HTMLButtonElement>): void {
    if (busy || event.detail > 1) event.preventDefault()
    else onClick?.(event)
  }

  return (
    <button
      type="button"
      {...attributes}
      data-autofocus={attributes.autoFocus || undefined}
      aria-disabled={busy || undefined}
      onClick={press}
      className={`button button-${variant} ${className}`}
    >
      {busy ? <LoaderCircle size={16} className="motion-safe:animate-spin" /> : Icon && <Icon size={16} />}
      {children}
    </button>
  )
}

interface IconButtonProps extends ComponentProps<'button'> {
  icon: LucideIcon
  label: string
}

export function IconButton({ icon: Icon, label, className = '', ...attributes }: IconButtonProps): ReactNode {
  return (
    <button type="button" {...attributes} aria-label={label} title={label} className={`icon-button ${className}`}>
      <Icon size={16} />
    </button>
  )
}
