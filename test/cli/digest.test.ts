import t from 'tap'
import { mailingList, writeBriefing } from '../support/sending.ts'
import { saveFile } from '../support/subscribers.ts'

t.test('cron sends a digest once, and none after an empty week', async (t) => {
  const { cipher, relay } = await mailingList(t, { subscribers: 1 })
  const digest = (...more) => cipher(['cti', 'digest', '--lists', 'general', '--date', '2026-12-18', ...more])
  await cipher(['subscribers', 'import', saveFile('email,cadence\nwen@example.com,weekly\n')])
  t.match(await digest(), { code: 0, stdout: /No daily briefing of December 12 – 18, 2026 went to general/ })

  await cipher(['cti', 'send', await writeBriefing('News.'), '--lists', 'general'])
  t.match((await digest('--json')).json(), { campaign_id: 2, statistics: { sent: 1 } })
  t.match(await digest(), { code: 0, stderr: /^$/ })
  t.same(
    relay.received.map(({ to }) => String(to)),
    ['reader1@example.com', 'wen@example.com'],
  )
  t.match((await relay.received[1].parse()).text, /Monday, December 14\W+A story.*\/view\//s)
})

t.test('cron is not alarmed while nobody is weekly', async (t) => {
  const { cipher, relay } = await mailingList(t, { subscribers: 1 })
  await cipher(['cti', 'send', await writeBriefing('News.'), '--lists', 'general'])
  t.match(await cipher(['cti', 'digest', '--lists', 'general', '--date', '2026-12-18']), {
    code: 0,
    stdout: 'Nobody on general has chosen the weekly digest. Nothing was sent.',
  })
  t.equal(relay.received.length, 1)
})
