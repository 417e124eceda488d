import { longestConsent } from '../../../client/shared/admin/list-rules.ts'
import type { Row } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'

/** Where a change to a subscription came from. */
export interface Origin {
  source: string
  ipAddress?: string
  /** The admin who made it, if it was not the subscriber. */
  actor?: string
}

export interface ConsentEvent extends Origin {
  event: Row<'consent_events'>['event']
  lists: number
  privateLists?: string[]
  wording?: string
  campaignId?: number
  at?: number
}

/** An admin's account of how someone agreed. */
export function requireWording(typed = ''): string {
  const wording = typed.trim()
  if (wording !== '' && wording.length <= longestConsent) return wording
  const message = `Say how they agreed to this mail, in up to ${longestConsent} characters.`
  throw new CipherError('invalid_input', message, { field: 'consent' })
}

/** The sender has to prove consent, so every change to it is kept. */
export async function recordConsent(context: Context, subscriberId: number, consent: ConsentEvent): Promise<void> {
  const { event, lists, source, ipAddress = null, wording = null, campaignId, at = context.clock.now() } = consent
  await context.db
    .insertInto('consent_events')
    .values({
      subscriber_id: subscriberId,
      event,
      lists,
      private_lists: JSON.stringify(consent.privateLists ?? []),
      source,
      actor: consent.actor,
      ip_address: ipAddress,
      wording,
      campaign_id: campaignId,
      at,
    })
    .execute()
}
