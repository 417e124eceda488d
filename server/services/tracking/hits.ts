import { second } from '../../../client/shared/durations.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { writeInBackground } from '../../transact.ts'
import { recordEvent, withdrawEvent } from './events.ts'
import { findTrackedMail, type TrackedMail } from './token.ts'

export interface Hit {
  token: string
  method: string
  userAgent?: string
}

// Nobody reads three stories in two seconds, but a gateway that checks every link does.
const burst = { links: 3, window: 2 * second }
const maxClicksAMail = 1000
const scanner = /bot\b|crawler|spider|scanner|headless|proofpoint|mimecast|barracuda|safelinks|existence discovery/i

export async function countOpen(context: Context, { token, method }: Hit): Promise<void> {
  const mail = await findTrackedMail(context, token)
  if (mail && method === 'GET') await count(context, (context) => recordEvent(context, mail, 'opened'))
}

/** Returns where the link leads, which can only be an address that was stored with its campaign. */
export async function followLink(context: Context, hit: Hit, number: number): Promise<string> {
  const mail = await findTrackedMail(context, hit.token)
  const link = await context.db
    .selectFrom('campaign_links')
    .select('url')
    .where('campaign_id', '=', mail?.campaignId ?? 0)
    .where('number', '=', number)
    .executeTakeFirst()
  if (!mail || !link)
    throw new CipherError('not_found', 'This link is not one of ours. Part of it may have been cut off.')

  const isScanner = hit.method !== 'GET' || scanner.test(hit.userAgent ?? '')
  await count(context, (context) => recordClick(context, mail, number, isScanner))
  return new URL(link.url).href
}

/** A reader must get where they were going, even if the database cannot be written. */
async function count(context: Context, record: (context: Context) => Promise<void>): Promise<void> {
  if (context.config.tracking) await writeInBackground(context, 'A hit went uncounted', record)
}

async function recordClick(context: Context, mail: TrackedMail, link: number, isScanner: boolean): Promise<void> {
  const { db, clock } = context
  const now = clock.now()
  const clicks = db.selectFrom('clicks').select(['link', 'at']).where('mail_id', '=', mail.id)
  const earlier = await clicks.execute()
  if (earlier.length >= maxClicksAMail) return

  const click = { mail_id: mail.id, campaign_id: mail.campaignId, link, at: now }
  await db
    .insertInto('clicks')
    .values({ ...click, is_automated: isScanner ? 1 : 0 })
    .execute()

  const since = now - burst.window
  const recentLinks = new Set([link, ...earlier.filter(({ at }) => at >= since).map((other) => other.link)])
  // The first hits of a burst looked human when they came.
  if (recentLinks.size >= burst.links) {
    await db
      .updateTable('clicks')
      .set({ is_automated: 1 })
      .where('mail_id', '=', mail.id)
      .where('at', '>=', since)
      .execute()
  }
  const hasHumanClick = await clicks.where('is_automated', '=', 0).executeTakeFirst()
  await (hasHumanClick ? recordEvent : withdrawEvent)(context, mail, 'clicked')
}
