import t from 'tap'
import { postfix, startPostfix } from '../support/postfix.ts'
import { testWith } from '../support/programs.ts'
import { relaySettings } from '../support/relay.ts'
import { mailingList } from '../support/sending.ts'
import { until } from '../support/until.ts'

testWith(t, postfix, "a briefing goes through Postfix, and Postfix's own bounce suppresses its reader", async (t) => {
  const [sender, ...alive] = ['briefings@cipher.example', 'reader1@example.com', 'reader3@example.com']
  const { port, maildirOf, mailTo } = await startPostfix(t, [sender, ...alive])
  const { cipher, send, stats, inactive } = await mailingList(t, { subscribers: 3, env: relaySettings(port) })

  t.match((await send()).json(), { success: true, statistics: { sent: 3 } })
  await until(() => [sender, ...alive].every((address) => mailTo(address).length > 0))
  for (const address of alive) {
    t.match(mailTo(address), { length: 1, 0: /^Received: from cipher\.example .*^List-Unsubscribe: <http/ms })
  }

  t.match((await cipher(['bounces', 'ingest', maildirOf(sender), '--json'])).json(), {
    length: 1,
    0: { recipients: [{ email: 'reader2@example.com', kind: 'hard' }], effect: 'suppressed' },
  })
  t.same(await inactive(), ['reader2@example.com bounced'])
  t.has((await stats()).statistics, { sent: 3, delivered: 2, bounced: 1 })
})
