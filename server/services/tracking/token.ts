import type { Context } from '../../context.ts'
import { keyedToken } from '../../tokens.ts'

export interface TrackedMail {
  id: number
  campaignId: number
}

/** Stands for one mail, and can do nothing but be counted. */
export function trackingTokenOf({ secret }: Context, mailId: number): string {
  return `${mailId}-${keyedToken(secret, 'tracking', String(mailId)).slice(0, 16)}`
}

export async function findTrackedMail(context: Context, token: string): Promise<TrackedMail | null> {
  const id = Number.parseInt(token, 10)
  if (!Number.isSafeInteger(id) || token !== trackingTokenOf(context, id)) return null
  const mail = await context.db.selectFrom('mails').select('campaign_id').where('id', '=', id).executeTakeFirst()
  return mail?.campaign_id ? { id, campaignId: mail.campaign_id } : null
}
