import type { ReactNode } from 'react'
import { Logo } from '../../components/art/logo.tsx'

interface DoorwayProps {
  title: string
  description: string
  children: ReactNode
  onSubmit(): void
}

/** The frame of a form that is shown to someone who is not logged in. */
export function Doorway({ title, description, children, onSubmit }: DoorwayProps): ReactNode {
  return (
    <main className="flex min-h-dvh flex-col items-center justify-center gap-7 px-4 py-10">
      <title>{`${title} · Cipher`}</title>
      <a href="/" aria-label="Cipher website">
        <Logo />
      </a>
      <form
        noValidate
        className="panel grid w-full max-w-sm grid-cols-1 gap-4 p-6 sm:p-8"
        onSubmit={(event) => {
          event.preventDefault()
          onSubmit()
        }}
      >
        <div className="mb-1">
          <h1 className="text-xl font-semibold tracking-tight">{title}</h1>
          <p className="mt-1 text-muted">{description}</p>
        </div>
        {children}
      </form>
    </main>
  )
}
