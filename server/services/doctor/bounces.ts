import { hasWebhook, relayTitles } from '../../../client/shared/relays.ts'
import type { Context } from '../../context.ts'
import { relayProfiles } from '../../mail/relays.ts'
import { describeRelayEvents } from '../bounces/webhooks/state.ts'
import { ok, skipped, type Verdict, warning } from './finding.ts'

/** Whether the relay in use has a way to tell Cipher of a bounce. */
export async function checkBounces(context: Context): Promise<Verdict[]> {
  const { relay, relayName, bounceImapUrl } = context.config
  if (!relay) return [ok('No mail leaves, so none can bounce.')]
  const title = relayTitles[relayName]
  const unseen = 'so Cipher sees no bounce or complaint, and goes on mailing dead addresses.'

  const { is_open, address, last_event_at, confirmation_url } = await describeRelayEvents(context)
  const paste = `give ${title} the address ${address}, with that secret in place of SECRET.`
  if (hasWebhook(relayName) && is_open) {
    if (confirmation_url)
      return [warning('Amazon SNS has sent no event yet.', `If you have not, open ${confirmation_url}`)]
    if (last_event_at) return [ok(`${title} last reported at ${last_event_at}.`)]
    return [skipped(`${title} has sent no event yet.`, `With CIPHER_RELAY_EVENTS_SECRET set, ${paste}`)]
  }

  const openWebhook = `Set CIPHER_RELAY_EVENTS_SECRET, and ${paste}`
  if (relayProfiles[relayName].keepsBounces) return [warning(`${title} mails no bounces back, ${unseen}`, openWebhook)]
  if (bounceImapUrl) return [ok(`Bounces are read from the mailbox at ${bounceImapUrl.hostname}.`)]
  if (await context.db.selectFrom('bounces').select('kind').limit(1).executeTakeFirst()) {
    return [ok('Bounces have been fed in.')]
  }
  if (relayName === 'other' && !relay.isRemote)
    return [ok('The local mail server can pipe bounces to "cipher bounces ingest".')]
  const advice = hasWebhook(relayName) ? openWebhook : 'Set CIPHER_BOUNCE_IMAP_URL, or run "cipher bounces ingest".'
  return [warning(`Nothing reads the mail that comes back, ${unseen}`, advice)]
}
