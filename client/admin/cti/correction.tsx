import { PencilLine } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Link } from 'react-router'
import type { CorrectionResult } from '../../shared/admin/briefings.ts'
import { ctiDataOf } from '../../shared/admin/draft-rules.ts'
import { Button } from '../kit/button.tsx'
import { Card } from '../kit/layout.tsx'
import type { Asked } from '../sending/asked.ts'
import { CorrectionDialog, outcomeOfCorrection } from '../sending/correction-dialog.tsx'
import { type Outcome, OutcomeNotice } from '../sending/outcome-notice.tsx'
import type { Editing } from './use-draft.ts'

/** Stands in place of the lists and the schedule, which a correction takes from its campaign. */
export function Correction({ editing, campaignId }: { editing: Editing; campaignId: number }): ReactNode {
  const [isAsking, setAsking] = useState(false)
  const [outcome, setOutcome] = useState<Outcome | null>(null)

  function finish(result: CorrectionResult | Asked): void {
    setAsking(false)
    setOutcome(outcomeOfCorrection(result))
  }

  return (
    <Card title={`Correct campaign ${campaignId}`}>
      <div className="grid grid-cols-1 gap-4">
        <p className="text-muted">
          Nothing changes for readers until you confirm. The next step shows whom{' '}
          <Link to={`?draft=${editing.draft.id}&open=${campaignId}`} className="link">
            the campaign
          </Link>{' '}
          has reached, and asks what to tell them.
        </p>
        <OutcomeNotice outcome={outcome} />
        <Button variant="primary" icon={PencilLine} className="sm:justify-self-end" onClick={() => setAsking(true)}>
          Review Correction
        </Button>
      </div>
      {isAsking && (
        <CorrectionDialog
          campaignId={campaignId}
          ctiData={ctiDataOf(editing.draft, editing.fields)}
          onDone={finish}
          onClose={() => setAsking(false)}
        />
      )}
    </Card>
  )
}
