import { ChevronDown, Eye, EyeOff } from 'lucide-react'
import { type ComponentProps, type ReactNode, useId, useState } from 'react'
import { IconButton } from './button.tsx'

interface Labelled {
  label: string
  /** Keeps the label for screen readers alone. */
  hideLabel?: boolean
  hint?: ReactNode
  error?: string | undefined
  /** For the label and the control together. */
  className?: string
}

type Wiring = Pick<ComponentProps<'input'>, 'id' | 'aria-describedby' | 'aria-invalid' | 'className'>

interface FieldProps<Attributes> {
  of: Labelled & Attributes
  control(attributes: Omit<Labelled & Attributes, keyof Labelled> & Wiring): ReactNode
}

function Field<Attributes>({ of, control }: FieldProps<Attributes>): ReactNode {
  const { label, hideLabel, hint, error, className, ...attributes } = of
  const id = useId()
  const note = error || hint
  const noteId = note ? `${id}-note` : undefined
  return (
    <div className={className}>
      <label htmlFor={id} className={hideLabel ? 'sr-only' : 'field-label'}>
        {label}
      </label>
      {control({ ...attributes, id, className: 'field', 'aria-describedby': noteId, 'aria-invalid': Boolean(error) })}
      {note && (
        <p
          id={noteId}
          role={error ? 'alert' : undefined}
          className={`mt-1.5 text-xs ${error ? 'text-danger' : 'text-muted'}`}
        >
          {note}
        </p>
      )}
    </div>
  )
}

export function TextField(props: Labelled & ComponentProps<'input'>): ReactNode {
  return (
    <Field
      of={props}
      control={(attributes) => <input {...attributes} data-autofocus={props.autoFocus || undefined} />}
    />
  )
}

export function TextArea(props: Labelled & ComponentProps<'textarea'>): ReactNode {
  return (
    <Field
      of={props}
      control={(attributes) => <textarea {...attributes} data-autofocus={props.autoFocus || undefined} />}
    />
  )
}

export function Select(props: Labelled & ComponentProps<'select'>): ReactNode {
  const control = (attributes: ComponentProps<'select'>): ReactNode => (
    <div className="relative flex items-center">
      <select {...attributes} className="field appearance-none truncate pr-9" />
      <ChevronDown size={16} className="pointer-events-none absolute right-3 text-muted" />
    </div>
  )
  return <Field of={props} control={control} />
}

export function PasswordField(props: Labelled & ComponentProps<'input'>): ReactNode {
  const [isShown, setShown] = useState(false)
  const control = (attributes: ComponentProps<'input'>): ReactNode => (
    <div className="relative flex items-center">
      <input {...attributes} type={isShown ? 'text' : 'password'} spellCheck={false} className="field pr-10" />
      <IconButton
        icon={isShown ? EyeOff : Eye}
        label={isShown ? 'Hide password' : 'Show password'}
        onClick={() => setShown(!isShown)}
        className="absolute right-0.5"
      />
    </div>
  )
  return <Field of={props} control={control} />
}

export function Checkbox({ children, className = '', ...attributes }: ComponentProps<'input'>): ReactNode {
  return (
    <label className={`flex cursor-pointer gap-2.5 ${className}`}>
      <input type="checkbox" className="checkbox mt-px" {...attributes} />
      <span className="min-w-0 flex-1">{children}</span>
    </label>
  )
}
