import type { UseQueryResult } from '@tanstack/react-query'
import { CircleAlert, Inbox, type LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { Spinner } from '../../components/spinner.tsx'
import { errorText } from './api.ts'
import { Button } from './button.tsx'

interface EmptyStateProps {
  icon?: LucideIcon
  title: string
  children?: ReactNode
}

export function EmptyState({ icon: Icon = Inbox, title, children }: EmptyStateProps): ReactNode {
  return (
    <div className="flex flex-col items-center px-6 py-14 text-center">
      <Icon size={28} className="mb-3 text-muted" />
      <p className="font-medium">{title}</p>
      {children && <div className="mt-1 max-w-md text-muted">{children}</div>}
    </div>
  )
}

export function ErrorState({ message, onRetry }: { message: string; onRetry(): void }): ReactNode {
  return (
    <div role="alert">
      <EmptyState icon={CircleAlert} title={message}>
        <Button className="mt-3" onClick={onRetry}>
          Try Again
        </Button>
      </EmptyState>
    </div>
  )
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>
  /** As in "Loading submissions..." and "Failed to load submissions". */
  what: string
  children(data: Data): ReactNode
}

/** A refresh that fails leaves what is already shown in place. */
export function Loaded<Data>({ query, what, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data)
  if (!query.error) return <Spinner label={`Loading ${what}...`} />
  const message = errorText(query.error, undefined, `Failed to load ${what}`)
  return <ErrorState message={message} onRetry={() => void query.refetch()} />
}
