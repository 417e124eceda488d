import { LoaderCircle } from 'lucide-react'
import type { ReactNode } from 'react'

export function Spinner({ label }: { label: string }): ReactNode {
  return (
    <p role="status" className="flex flex-col items-center gap-4 py-12 text-muted">
      <LoaderCircle size={32} className="text-accent motion-safe:animate-spin" />
      {label}
    </p>
  )
}
