import { allowableChecks, type CheckName, type Hold } from '../../../client/shared/campaign.ts'
import type { Row } from '../../../db/tables.ts'
import type { ErrorDetails } from '../../errors.ts'
import type { Campaign } from './status.ts'

/** Why a send may not go. It is data, since the CLI and the back office each offer their own ways out. */
export type SendHold =
  | { kind: 'checks'; failed: Hold[]; canOverride: boolean }
  /** The campaign that this content already has needs an admin, or is `unfinished` and so cannot be resent yet. */
  | { kind: 'cancelled' | 'paused' | 'overdue' | 'unfinished'; campaign: Campaign }
  | { kind: 'approval'; campaign: Campaign; state: Row<'approvals'>['state']; reason: string }

/** What a send returns in place of its result. Nothing was changed, except that approval may have been asked. */
export interface Held {
  hold: SendHold
}

/** Null if every failed check was allowed. */
export function holdUnlessAllowed(checks: Hold[], allowed: readonly CheckName[] = []): Held | null {
  const failed = checks.filter(({ check }) => !allowed.includes(check))
  if (failed.length === 0) return null
  return { hold: { kind: 'checks', failed, canOverride: failed.every(({ check }) => allowableChecks.includes(check)) } }
}

/** The fields that the API and `--json` give beside the message. */
export function detailsOf(hold: SendHold): ErrorDetails {
  if (hold.kind === 'approval') {
    const { campaign, state, reason } = hold
    return { held: ['approval'], holds: [{ check: 'approval', reason }], campaign_id: campaign.id, approval: state }
  }
  return hold.kind === 'checks'
    ? { held: hold.failed.map(({ check }) => check), holds: hold.failed }
    : { held: [], campaign_id: hold.campaign.id }
}
