import { approvalPath } from '../../client/shared/admin/approval-rules.ts'
import type { Hold } from '../../client/shared/campaign.ts'
import type { Context } from '../../server/context.ts'
import { CipherError } from '../../server/errors.ts'
import { deliverAnnouncements } from '../../server/services/briefings/folder/holds.ts'
import { detailsOf, type Held, type SendHold } from '../../server/services/campaigns/hold.ts'
import { overdueReason } from '../../server/services/campaigns/overdue.ts'
import { stopSignal } from '../stop-signal.ts'

/** Ends the command with exit code 3, and says which flag or command gets past the hold. */
export function heldError({ hold, fileName }: Held & { fileName?: string }): CipherError {
  const wayOut = hold.kind === 'checks' && hold.canOverride ? waysOut(hold.failed, fileName !== undefined) : ''
  return new CipherError('held', `${fileName ? `${fileName}: ` : ''}${describeHold(hold)}${wayOut}`, detailsOf(hold))
}

/** The same for a hold that may be a request for approval, whose notices no server may be running to send. */
export async function announcedHold(context: Context, held: Held & { fileName?: string }): Promise<CipherError> {
  const { hold } = held
  const error = heldError(held)
  if (hold.kind !== 'approval') return error
  await deliverAnnouncements(context, stopSignal())
  return new CipherError(
    'held',
    `${error.message} See ${context.config.baseUrl}${approvalPath(hold.campaign.id)}`,
    error.details,
  )
}

function waysOut(failed: Hold[], isInFolder: boolean): string {
  const once = ` To send it anyway, add --allow ${failed.map(({ check }) => check).join(',')}.`
  const id = failed.find(({ may_correct }) => may_correct)?.may_correct
  if (id) return `${once} If it corrects that campaign, run "cipher cti correct ${id} FILE" instead.`
  if (!failed.some(({ can_remember }) => can_remember)) return once
  const how = `${isInFolder ? 'name the file and ' : ''}add --remember-layout`
  return `${once} If it is on your own template, ${how}, and later files like it will pass too.`
}

export function describeHold(hold: SendHold): string {
  return `Nothing was sent. ${reasonFor(hold)}`
}

function reasonFor(hold: SendHold): string {
  if (hold.kind === 'checks') return hold.failed.map(({ check, reason }) => `The ${check} check: ${reason}`).join(' ')

  if (hold.kind === 'approval') return hold.reason

  const { id, status, reason } = hold.campaign
  const goOn = `To go on, run "cipher campaigns resume ${id}".`
  switch (hold.kind) {
    case 'cancelled':
      return `This is campaign ${id}, which was cancelled. To mail it afresh, add --resend ${id}.`
    case 'paused':
      return `This is campaign ${id}, which is paused. ${reason} ${goOn}`
    case 'overdue':
      return `This is campaign ${id}. ${overdueReason} ${goOn}`
    case 'unfinished':
      return `Campaign ${id} has this content and is ${status}: finish or cancel it first.`
  }
}
