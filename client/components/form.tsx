import type { ComponentProps, ReactNode } from 'react'
import { useHydrated } from '../hooks/use-browser.ts'
import { useSite } from '../hooks/use-site.ts'

interface FormProps extends Omit<ComponentProps<'form'>, 'onSubmit'> {
  onSubmit(fields: FormData, form: HTMLFormElement): Promise<void> | void
}

/**
 * Fields are read when it is sent, so nothing typed before hydration is lost. POST keeps them out of any URL.
 * With an `action` it works without JavaScript too.
 */
export function Form({ onSubmit, children, ...attributes }: FormProps): ReactNode {
  const { salesEmail } = useSite()
  return (
    <form
      {...attributes}
      method="post"
      noValidate
      onSubmit={(event) => {
        event.preventDefault()
        void onSubmit(new FormData(event.currentTarget), event.currentTarget)
      }}
    >
      {children}
      {!attributes.action && (
        <p className="hidden text-sm text-warning noscript:block">
          This form needs JavaScript. You can also write to {salesEmail}.
        </p>
      )}
    </form>
  )
}

/** Disabled until there is a script to send the form, which also stops the Enter key. */
export function SubmitButton({ disabled, className = '', ...attributes }: ComponentProps<'button'>): ReactNode {
  const isReady = useHydrated()
  return (
    <button
      {...attributes}
      type="submit"
      disabled={disabled || !isReady}
      className={`button button-primary ${className}`}
    />
  )
}

export function Checkbox({ children, ...attributes }: ComponentProps<'input'>): ReactNode {
  return (
    <label className="flex cursor-pointer gap-3 text-sm text-muted">
      <input type="checkbox" className="checkbox mt-px" {...attributes} />
      <span>{children}</span>
    </label>
  )
}

export function textOf(fields: FormData, name: string): string {
  return String(fields.get(name) ?? '')
}
