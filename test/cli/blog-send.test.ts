import t from 'tap'
import { mailingList, readers } from '../support/sending.ts'

t.test('a post is mailed from the command line, once', async (t) => {
  const { cipher, relay } = await mailingList(t, { subscribers: 3, env: { CIPHER_TRACKING: 'false' } })
  const [{ slug, title }] = (await cipher(['blog', 'list', '--json'])).json()
  const send = async (...args) => (await cipher(['blog', 'send', slug, '--lists', 'general', '--json', ...args])).json()

  t.match(await send('--dry-run'), { dry_run: true, statistics: { recipients: 3 } })
  t.match(await send(), { campaign_id: 1, status: 'sent', statistics: { sent: 3 } })
  t.match(await send('--subject', 'Again'), { campaign_id: 1, already_sent: true })
  t.same(relay.recipients(), readers(3))
  t.match(await relay.mailTo('reader1@example.com'), { subject: title, html: `/blog/${slug}"` })

  t.match(await cipher(['blog', 'send', 'nothing', '--lists', 'general']), { code: 2, stderr: /no published post/ })
})
