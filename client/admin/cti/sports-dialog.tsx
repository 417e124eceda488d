import type { ReactNode } from 'react'
import type { SportsWarning } from '../../shared/briefing.ts'
import { Badge } from '../kit/badge.tsx'
import { Button } from '../kit/button.tsx'
import { Dialog } from '../kit/dialog.tsx'

interface SportsDialogProps {
  warning: SportsWarning
  onCancel(): void
  onOverride(): void
}

export function SportsDialog({ warning: { terms, contexts }, onCancel, onOverride }: SportsDialogProps): ReactNode {
  const footer = (
    <>
      <Button autoFocus onClick={onCancel}>
        Cancel Upload
      </Button>
      <Button variant="danger" onClick={onOverride}>
        Override & Continue
      </Button>
    </>
  )
  return (
    <Dialog
      role="alertdialog"
      title="Non-Cybersecurity Content Detected"
      description="This document seems to hold NBA or other sports content. If you continue, you can still drop the item before sending."
      footer={footer}
      onClose={onCancel}
    >
      <h3 className="field-label">Flagged terms</h3>
      <ul className="flex flex-wrap gap-1.5">
        {terms.map((term) => (
          <li key={term}>
            <Badge tone="warning">{term}</Badge>
          </li>
        ))}
      </ul>
      <h3 className="field-label mt-5">Context</h3>
      <ul className="grid grid-cols-1 gap-2">
        {[...new Set(contexts)].map((context) => (
          <li key={context} className="border-l-2 border-warning/50 pl-3 text-muted wrap-anywhere">
            {context}
          </li>
        ))}
      </ul>
    </Dialog>
  )
}
