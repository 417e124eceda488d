import type { ReactNode } from 'react'
import { errorText, isRefusal } from '../kit/api.ts'
import { Notice } from '../kit/notice.tsx'

interface ChangeFailureProps {
  error: Error | null
  /** As in "The reply was not sent". */
  subject: string
  verb: string
}

/** Takes a whole row of a dialog's footer. */
export function ChangeFailure({ error, subject, verb }: ChangeFailureProps): ReactNode {
  if (!error) return null
  return (
    <div className="w-full">
      <Notice tone="danger" title={`${subject} ${isRefusal(error) ? 'was not' : 'may not have been'} ${verb}`}>
        {errorText(error)}
      </Notice>
    </div>
  )
}
