import { type ReactNode, useState } from 'react'
import { privateDetails } from '../../shared/lists.ts'

/** It asks twice, since they cannot rejoin by themselves. */
export function PrivateMembership({ onLeave }: { onLeave(): void }): ReactNode {
  const [isAsking, setAsking] = useState(false)
  return (
    <section aria-label={privateDetails.title} className="flex flex-wrap items-center gap-4 rounded-md border p-4">
      <p className="flex-1 basis-56 text-sm text-muted" aria-live="polite">
        <strong className="block font-medium text-text">{privateDetails.title}</strong>
        {isAsking ? 'If you leave, only an invitation from us can bring you back.' : privateDetails.description}
      </p>
      {isAsking && (
        <button type="button" className="button button-danger" onClick={onLeave}>
          Yes, Leave
        </button>
      )}
      <button type="button" className="button button-quiet" onClick={() => setAsking(!isAsking)}>
        {isAsking ? 'Stay' : 'Leave'}
      </button>
    </section>
  )
}
