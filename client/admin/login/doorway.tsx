import type { ReactNode } from 'react'
import { Logo } from '../../components/art/logo.tsx'
import { company } from '../../content/company.ts'
import { type Fields, Form } from '../kit/form.tsx'

interface DoorwayProps {
  title: string
  description: string
  children: ReactNode
  onSubmit(fields: Fields): void
}

/** The frame of a form that is shown to someone who is not logged in. */
export function Doorway({ title, description, children, onSubmit }: DoorwayProps): ReactNode {
  return (
    <main className="flex min-h-dvh flex-col items-center justify-center gap-7 px-4 py-10">
      <title>{`${title} · ${company.name}`}</title>
      <a href="/" aria-label={`${company.name} website`}>
        <Logo />
      </a>
      <Form noValidate className="panel grid w-full max-w-sm grid-cols-1 gap-4 p-6 sm:p-8" onSubmit={onSubmit}>
        <div className="mb-1">
          <h1 className="text-xl font-semibold tracking-tight">{title}</h1>
          <p className="mt-1 text-muted">{description}</p>
        </div>
        {children}
      </Form>
    </main>
  )
}
