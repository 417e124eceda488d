import type { ReactNode } from 'react'

interface SectionProps {
  title: string
  description?: ReactNode
  actions?: ReactNode
  children?: ReactNode
}

/** A tab's heading and its content, evenly spaced. */
export function Page({ title, description, actions, children }: SectionProps): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-5">
      <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
        <div className="min-w-0">
          <h1 className="text-xl font-semibold tracking-tight">{title}</h1>
          {description && <div className="mt-0.5 text-muted">{description}</div>}
        </div>
        {actions && <div className="flex flex-wrap gap-2 max-sm:grow max-sm:*:grow">{actions}</div>}
      </div>
      {children}
    </div>
  )
}

/** `flush` is for a table or a list that runs to the edges. */
export function Card({ title, description, actions, flush, children }: SectionProps & { flush?: boolean }): ReactNode {
  return (
    <section aria-label={title} className="panel min-w-0 overflow-clip">
      <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-3 px-4 py-3.5">
        <div className="min-w-0 flex-1 basis-48">
          <h2 className="font-semibold">{title}</h2>
          {description && <div className="text-muted">{description}</div>}
        </div>
        {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
      </div>
      {children && <div className={flush ? 'border-t' : 'border-t p-4'}>{children}</div>}
    </section>
  )
}
