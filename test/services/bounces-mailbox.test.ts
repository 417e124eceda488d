import t from 'tap'
import { listAlerts } from '../../server/services/alerts.ts'
import { imapFolderAt } from '../../server/services/bounces/imap.ts'
import { pollBounceMailbox } from '../../server/services/bounces/mailbox.ts'
import { campaignWorld } from '../support/campaigns.ts'
import { startServer } from '../support/cli.ts'
import { testContext } from '../support/context.ts'
import { dovecot, startDovecot } from '../support/dovecot.ts'
import { testWith } from '../support/programs.ts'
import { feedback, hardBounce, vacationReply } from '../support/reports.ts'
import { until } from '../support/until.ts'

const poll = (context) => pollBounceMailbox(context, new AbortController().signal)

/** A campaign that has gone to three readers, and the mailbox that their reports come to. */
async function afterCampaign(t, folder = '') {
  const imap = await startDovecot(t)
  const env = { CIPHER_BOUNCE_IMAP_URL: imap.url(folder) }
  const { context, relay, queue, deliver } = await campaignWorld(t, { env })
  await deliver(await queue())
  const subscribers = context.db.selectFrom('subscribers').select('status').orderBy('id')
  return {
    imap,
    context,
    env: { ...relay.env, ...env },
    mails: relay.received.toSorted((a, b) => a.to.localeCompare(b.to)),
    statuses: async () => (await subscribers.execute()).map(({ status }) => status),
  }
}

testWith(t, dovecot, 'polling acts on new mail, and leaves the mailbox as it was', async (t) => {
  const { imap, context, mails, statuses } = await afterCampaign(t)
  await poll(context)

  await imap.asOwner(async (client) => {
    await client.append('INBOX', vacationReply(mails[1]), ['\\Deleted'])
    await client.append('INBOX', hardBounce({ ...mails[0], raw: mails[0].raw + 'A long mail.\n'.repeat(100_000) }))
  })
  await poll(context)
  t.same(await statuses(), ['bounced', 'active', 'active'])

  await imap.asOwner((client) => client.append('INBOX', feedback(mails[2]), ['\\Seen']))
  await poll(context)
  t.same(await statuses(), ['bounced', 'active', 'complained'], 'also when someone has read it first')

  const kept = await imap.asOwner(async (client) => {
    await client.mailboxOpen('INBOX', { readOnly: true })
    return client.fetchAll('1:*', { flags: true })
  })
  t.same(
    kept.map(({ flags }) => [...flags].filter((flag) => flag !== '\\Recent')),
    [['\\Deleted'], [], ['\\Seen']],
  )
})

testWith(t, dovecot, 'a folder that was made anew is read from its start', async (t) => {
  const { imap, context, mails, statuses } = await afterCampaign(t, 'Returned mail')
  await t.rejects(poll(context), { message: /Returned mail: .*doesn't exist/ })

  for (const mail of mails.slice(0, 2)) {
    await imap.asOwner(async (client) => {
      await client.mailboxCreate('Returned mail')
      await client.append('Returned mail', hardBounce(mail))
    })
    await poll(context)
    await imap.asOwner((client) => client.mailboxDelete('Returned mail'))
  }
  t.same(await statuses(), ['bounced', 'bounced', 'active'])
})

testWith(t, dovecot, 'the server polls by itself', async (t) => {
  const { imap, context, env, mails, statuses } = await afterCampaign(t)
  await imap.asOwner((client) => client.append('INBOX', hardBounce(mails[0])))
  const server = await startServer(t, { env, dataDir: context.config.dataDir })

  await until(async () => (await statuses()).includes('bounced'))
  t.same(await statuses(), ['bounced', 'active', 'active'])
  t.equal((await server.stop()).code, 0)
})

testWith(t, dovecot, 'a mailbox that keeps failing raises an alert, without its password', async (t) => {
  const imap = await startDovecot(t)
  const context = await testContext(t, { env: { CIPHER_BOUNCE_IMAP_URL: imap.url('', 'hunter22') } })

  await t.rejects(poll(context), { message: /login was refused.*CIPHER_BOUNCE_IMAP_URL/ })
  await imap.stop()
  await t.rejects(poll(context), { message: /Cannot read the bounce mailbox/ })
  t.same(await listAlerts(context), [])
  await t.rejects(poll(context))
  t.match(await listAlerts(context), [{ kind: 'bounce_mailbox_failing' }])
  t.notMatch(JSON.stringify([await listAlerts(context), context.logs]), 'hunter22')
})

t.test('a password crosses a network only under verified TLS', async (t) => {
  const connectionTo = (url) => imapFolderAt(new URL(url)).connection
  const tls = { rejectUnauthorized: true }
  t.has(connectionTo('imap://a:b@mail.example.com'), { port: 143, secure: false, doSTARTTLS: true, tls })
  t.has(connectionTo('imaps://a:b@mail.example.com'), { port: 993, secure: true, tls })
})
