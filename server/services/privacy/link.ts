import type { Erased } from '../../../client/shared/admin/subscribers.ts'
import { minute } from '../../../client/shared/durations.ts'
import { privacyLinkMinutes, privacyMessages } from '../../../client/shared/privacy.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { privacyLinkMail } from '../../mail/templates/privacy-link.tsx'
import { randomToken, sha256 } from '../../tokens.ts'
import { queueMail } from '../queue/queue.ts'
import { withinMailLimits } from '../subscribers/mail-limits.ts'
import { findByAddress, requireAddress } from '../subscribers/subscriber.ts'
import { eraseAddress } from './erase.ts'
import { disclosePersonalData, forOwner, type PersonalData } from './personal-data.ts'

/** Who the audit log names. No username has a colon in it. */
const actor = 'link:subscriber'

/**
 * Mails a subscriber of any status a link of its own, since the lasting token travels in forwarded mail.
 * The caller is not told whether there is one.
 */
export function mailPrivacyLink(context: Context, email: string, ipAddress: string): Promise<void> {
  const address = requireAddress(email)
  return withinMailLimits(context, { kind: 'privacy', address, ipAddress }, async (context) => {
    const { db, config, clock } = context
    const subscriber = await findByAddress(context, address)
    if (!subscriber || (subscriber.is_demo && config.relay?.isRemote)) return false

    const token = randomToken()
    const expiresAt = clock.now() + privacyLinkMinutes * minute
    await db.deleteFrom('privacy_links').where('expires_at', '<=', clock.now()).execute()
    await db
      .insertInto('privacy_links')
      .values({ token_hash: sha256(token), subscriber_id: subscriber.id, expires_at: expiresAt })
      .execute()
    await queueMail(context, {
      kind: 'link',
      message: privacyLinkMail(config, token),
      recipients: [subscriber.email],
      giveUpAt: expiresAt,
    })
    return true
  })
}

/** Whose data the link opens, or null once it has expired. It changes nothing, since mail gateways open every link. */
export async function describePrivacyLink({ db, clock }: Context, token: string): Promise<{ email: string } | null> {
  const owner = await db
    .selectFrom('privacy_links')
    .innerJoin('subscribers', 'subscribers.id', 'subscriber_id')
    .select('email')
    .where('token_hash', '=', sha256(token))
    .where('expires_at', '>', clock.now())
    .executeTakeFirst()
  return owner ?? null
}

export async function downloadWithLink(context: Context, token: string): Promise<PersonalData> {
  return forOwner(await disclosePersonalData(context, await requireOwner(context, token), actor))
}

export async function eraseWithLink(context: Context, token: string): Promise<Erased> {
  return eraseAddress(context, await requireOwner(context, token), actor, { isByOwner: true })
}

async function requireOwner(context: Context, token: string): Promise<string> {
  const owner = await describePrivacyLink(context, token)
  if (!owner) throw new CipherError('not_found', privacyMessages.linkInvalid)
  return owner.email
}
