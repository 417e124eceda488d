import { day, minute } from '../../../client/shared/durations.ts'
import { plural } from '../../../client/shared/plural.ts'
import type { Config } from '../../config.ts'
import type { Context } from '../../context.ts'
import { tryRelay } from '../../mail/smtp.ts'
import { listHeldMail } from '../queue/held-mail.ts'
import { readLease } from '../queue/lease.ts'
import { routeOf } from '../queue/queue.ts'
import { faultsOr, ok, problem, type Verdict, warning } from './finding.ts'

const stuckMinutes = 15

export async function checkRelay({ relay, greetingName, transport, outboxDir }: Config): Promise<Verdict[]> {
  if (!relay) {
    const advice = 'Set CIPHER_SMTP_URL, CIPHER_MAIL_FROM and CIPHER_POSTAL_ADDRESS.'
    return transport === 'outbox'
      ? [warning(`No relay is set, so mail is written to ${outboxDir}.`, advice)]
      : [problem('No relay is set, so all mail waits.', advice)]
  }
  const failure = await tryRelay(relay, greetingName)
  if (!failure) return [ok(`${relay.host}:${relay.port} ${relay.login ? 'accepts the login' : 'answers'}.`)]
  if (failure.kind !== 'relay_busy')
    return [problem(failure.detail, "See the relay's recipe in docs/operating/relays.md.")]
  const scheme = 'smtps:// is usual on port 465, and smtp:// on others'
  const advice = `Check CIPHER_SMTP_URL (${scheme}), and that this machine may connect to port ${relay.port}.`
  return [problem(failure.detail, advice)]
}

export async function checkQueue(context: Context): Promise<Verdict[]> {
  const held = (await listHeldMail(context)).length
  return faultsOr('No mail is stuck.', [
    await findStuckMail(context),
    ...(await findStuckCampaigns(context)),
    held > 0 && warning(`A restore is holding ${plural(held, 'mail')}.`, 'Run "cipher held-mail".'),
    await findUnknownMail(context),
  ])
}

/** A long queue is not stuck while it moves. */
async function findStuckMail(context: Context): Promise<Verdict | null> {
  const { db, clock, config } = context
  const longAgo = clock.now() - stuckMinutes * minute
  const sending = db.selectFrom('campaigns').select('id').where('status', '=', 'sending')
  const mails = db
    .selectFrom('mails')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where((eb) => eb('campaign_id', 'is', null).or('campaign_id', 'in', sending))
    .where('route', 'in', ['relay', routeOf(config)])
  const late = mails
    .where('status', 'in', ['waiting', 'sending'])
    .where('is_held', '=', 0)
    .where('due_at', '<', longAgo)
  const { count } = await late.executeTakeFirstOrThrow()
  const moved = await mails.where('status', '=', 'sent').where('finished_at', '>', longAgo).executeTakeFirstOrThrow()
  if (count === 0 || moved.count > 0) return null

  const { trouble } = await readLease(context)
  const message = `Waiting for over ${stuckMinutes} minutes: ${plural(count, 'mail')}. ${trouble ?? ''}`
  return problem(message.trim(), 'See that the server is running and the relay answers. The mail then goes by itself.')
}

async function findStuckCampaigns({ db, clock }: Context): Promise<Verdict[]> {
  const campaigns = await db
    .selectFrom('campaigns')
    .select(['id', 'status', 'paused_by', 'reason'])
    .where((eb) =>
      eb.or([
        eb('status', '=', 'paused'),
        eb('status', '=', 'scheduled').and('due_at', '<', clock.now() - stuckMinutes * minute),
      ]),
    )
    .execute()
  return campaigns.map(({ id, status, paused_by, reason }) => {
    if (status === 'scheduled') return problem(`Campaign ${id} did not start at its time.`, 'Start "cipher serve".')
    const fault = paused_by === 'admin' ? warning : problem
    return fault(`Campaign ${id} is paused. ${reason}`, `Run "cipher campaigns resume ${id}", or cancel it.`)
  })
}

async function findUnknownMail({ db, clock }: Context): Promise<Verdict | null> {
  const recent = db
    .selectFrom('campaigns')
    .select('id')
    .where('due_at', '>', clock.now() - day)
  const mail = await db
    .selectFrom('mails')
    .select('campaign_id as id')
    .where('campaign_id', 'in', recent)
    .where('status', '=', 'unknown')
    .executeTakeFirst()
  if (!mail) return null
  return warning(`Some mail of campaign ${mail.id} may not have arrived.`, `Run "cipher campaigns stats ${mail.id}".`)
}
