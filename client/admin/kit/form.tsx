import type { ComponentProps, ReactNode } from 'react'

export type Fields = Record<string, FormDataEntryValue>

interface FormProps extends Omit<ComponentProps<'form'>, 'onSubmit'> {
  onSubmit(fields: Fields, form: HTMLFormElement): void
}

/** Hands over its fields by name, so that they need no state of their own. */
export function Form({ onSubmit, ...attributes }: FormProps): ReactNode {
  return (
    <form
      {...attributes}
      onSubmit={(event) => {
        event.preventDefault()
        onSubmit(Object.fromEntries(new FormData(event.currentTarget)), event.currentTarget)
      }}
    />
  )
}
