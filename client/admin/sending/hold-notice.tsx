import type { ReactNode } from 'react'
import { allowableChecks, type CheckName, type Hold } from '../../shared/campaign.ts'
import { Checkbox } from '../kit/fields.tsx'
import { Notice } from '../kit/notice.tsx'

interface HoldNoticeProps {
  hold: Hold
  /** The checks that are overridden so far. Without these two, it offers no override. */
  allow?: CheckName[]
  onAllow?(allow: CheckName[]): void
  /** Other ways out. */
  children?: ReactNode
}

const titles: Record<CheckName, string> = {
  sports: 'It may not be about security',
  tlp: 'It is restricted',
  repeat: 'It may be a repeat',
  layout: 'It may be the wrong file',
  age: 'It is not for today',
  setup: 'The site is not set up to send',
  audience: 'Nobody would get it',
  approval: 'It waits for approval',
}

/** A check that failed. */
export function HoldNotice({ hold: { check, reason }, allow = [], onAllow, children }: HoldNoticeProps): ReactNode {
  const canOverride = onAllow && allowableChecks.includes(check)
  return (
    <Notice tone={allowableChecks.includes(check) ? 'warning' : 'danger'} title={titles[check]}>
      <p>{reason}</p>
      {canOverride && (
        <Checkbox
          className="mt-2"
          checked={allow.includes(check)}
          onChange={({ target }) =>
            onAllow(target.checked ? [...allow, check] : allow.filter((name) => name !== check))
          }
        >
          Override the {check} check
        </Checkbox>
      )}
      {children}
    </Notice>
  )
}
