import t from 'tap'
import { day } from '../../client/shared/durations.ts'
import { listAlerts } from '../../server/services/alerts.ts'
import { findMissedDigest, watchDigest } from '../../server/services/briefings/digest/missed.ts'
import { createList } from '../../server/services/campaigns/manage-lists.ts'
import { campaignApi } from '../support/campaign-api.ts'
import { backup, gateway, loadCatalogue } from '../support/kev.ts'
import { importText } from '../support/subscribers.ts'

const everyone = `email,lists,cadence
dan@example.com,general,
wen@example.com,general,weekly
wes@example.com,devsecops,Weekly
mem@example.com,general clients,weekly`

async function week(t, readers = everyone) {
  const world = await campaignApi(t, { subscribers: 0 })
  const { context, relay, post, api, finished } = world
  await createList(context, 'test', { name: 'clients', title: 'Clients', ceiling: 'AMBER' })
  await importText(context, readers)

  async function read(date, headline, story = `About ${headline}.`) {
    const form = new FormData()
    const text = `# Daily Threat Briefing, ${date}\n\n## Headlines\n\n### ${headline}\n\n${story}\n`
    form.set('file', new Blob([text]), 'briefing.md')
    return (await api('POST', '/api/cti/upload', form)).data
  }
  /** The answer, with the mail that it led to and who got that. */
  async function mailed(url, body) {
    const before = relay.received.length
    const answer = await post(url, { target_lists: ['general'], ...body })
    if (answer.success && !body.send_at) await finished(answer.campaign_id)
    const mails = await Promise.all(relay.received.slice(before).map((mail) => mail.parse()))
    const to = relay.received.slice(before).map(({ to }) => String(to).split('@')[0])
    return { ...answer, to: to.sort().join(), mail: mails[0] }
  }
  return {
    ...world,
    read,
    mailed,
    send: async (data, more = {}) => mailed('/api/cti/send-campaign', { cti_data: await data, ...more }),
    digest: (more = {}) => mailed('/api/cti/digest/send-campaign', { date: '2026-12-18', ...more }),
    preview: async (more = {}) =>
      post('/api/cti/digest/preview', { date: '2026-12-18', target_lists: ['general'], ...more }),
  }
}

t.test('each kind goes to its readers', async (t) => {
  const { read, send, digest, post } = await week(t)
  const monday = await read('2026-12-14', 'Monday')
  t.match(await post('/api/cti/review-campaign', { cti_data: monday, target_lists: ['general'] }), { recipients: 1 })
  t.equal((await send(monday)).to, 'dan')
  t.equal((await send(read('2026-12-15', 'Tuesday'), { target_lists: ['general', 'clients'] })).to, 'dan,mem')
  t.equal((await send({ ...(await read('2026-12-15', 'Urgent')), kind: 'alert' })).to, 'dan,mem,wen')
  t.equal((await send({ ...(await read('2026-12-16', 'Review')), kind: 'weekly' })).to, 'dan,mem,wen')

  const sent = await digest()
  t.equal(sent.to, 'mem,wen')
  t.equal(sent.mail.subject, 'Cipher Weekly Digest: December 12 – 18, 2026')
  t.notMatch(sent.mail.html, /Urgent|Review/)
  t.match(await digest(), { already_sent: true, to: /^$/ })
  t.match(await digest({ date: '2026-12-20' }), { http: 409, held: ['repeat'] })
  t.match(await digest({ date: '2026-12-25' }), { http: 409, error: /No daily briefing of December 19 – 25/ })
  t.match(await digest({ target_lists: ['clients'] }), { http: 400, error: /private list/ })

  // Its readers are all weekly, and their digest needs the daily.
  t.match(await send(read('2026-12-17', 'Pipelines'), { target_lists: ['devsecops'] }), { success: true, to: /^$/ })
  t.match(await digest({ target_lists: ['devsecops'] }), { to: /^wes$/, mail: { text: /Pipelines/ } })
})

t.test('it has what was sent to its lists that week, as corrected', async (t) => {
  const { context, app, read, send, preview, post } = await week(t)
  await loadCatalogue(context, [gateway, backup])
  await send(read('2026-12-11', 'Too early'))
  await send(read('2026-12-12', 'Wrong name'), { publish: true })
  await post('/api/campaigns/2/correct', {
    cti_data: await read('2026-12-12', 'Right & <name>', 'CVE-2026-7001'),
    note: 'A name.',
  })
  await send({ ...(await read('2026-12-18', 'Unpublished', 'CVE-2026-7002')), patch_first: false })
  await send(read('2026-12-14', 'For clients', 'CVE-2026-7002'), { target_lists: ['clients'] })
  const sunday = await read('2026-12-10', 'Public words')
  const resend = (await send({ ...sunday, date: '2026-12-13' })).campaign_id
  const sections = JSON.parse(JSON.stringify(sunday.sections).replaceAll('Public words', 'For clients only'))
  const edited = { upload_id: sunday.upload_id, date: '2026-12-13', sections }
  t.match(await send(edited, { target_lists: ['clients'], resend }), { to: 'mem', mail: { text: 'For clients only' } })
  await send(read('2026-12-15', 'Other list'), { target_lists: ['devsecops'] })
  await send(read('2026-12-16', 'Scheduled'), { send_at: '2040-01-01T08:00' })
  await send(read('2026-12-17', 'Restricted since'))
  await context.db
    .updateTable('uploads')
    .set((eb) => ({ data: eb.fn('json_set', ['data', eb.val('$.tlp'), eb.val('AMBER')]) }))
    .where('data', 'like', '%Restricted since%')
    .execute()
  await app.inject('/blog')
  await context.db
    .updateTable('posts')
    .set({ published_on: '2026-12-13', title: 'A new post' })
    .where('id', '=', 3)
    .execute()

  const html = (await preview()).html_content
  t.match(
    html,
    /Patch first.*Examplia Gateway.*Friday, December 18.*Unpublished.*Public words.*December 12.*Right &amp;.*A new post/s,
  )
  t.notMatch(html, /Too early|Wrong name|For clients|Other list|Scheduled|Restricted since|CVE-2026-7002/)
  const links = [...html.matchAll(/href="[^"]*(\/(?:view|briefings|blog)\/[^"#]+)(?:#([^"]+))?"/g)]
  t.equal(links.length, 4)
  for (const [, path, anchor] of links) {
    t.match(await app.inject(path), { statusCode: 200, body: anchor ? `id="${anchor}"` : '<h1' })
  }
})

t.test('a digest that waits follows a correction, and a page that is taken down', async (t) => {
  const { read, send, digest, post, finished, relay } = await week(t)
  await send(read('2026-12-14', 'Wrong name'), { publish: true })
  await digest({ send_at: '2040-01-01T08:00', subject: 'Our week' })
  const correction = { cti_data: await read('2026-12-14', 'Right name'), note: 'A name.' }
  t.match(await post('/api/campaigns/2/correct', correction), { http: 400, error: /is a digest/ })
  await post('/api/campaigns/1/correct', correction)
  await post('/api/campaigns/1/unpublish')
  await post('/api/campaigns/2/start')
  await finished(2)
  const { subject, text } = await relay.received.at(-1).parse()
  t.equal(subject, 'Our week')
  t.match(text, 'Right name')
  t.notMatch(text, /Wrong name|\/briefings\//)
})

t.test('a digest that waits has the week as it stands when it starts', async (t) => {
  const { context, app, read, send, digest, post, finished, relay } = await week(t)
  await send(read('2026-12-14', 'Monday'))
  await digest({ send_at: '2040-01-01T08:00' })
  await send(read('2026-12-18', 'Sent meanwhile'))
  await app.inject('/blog')
  const newPost = { published_on: '2026-12-18', title: 'A new post' }
  await context.db.updateTable('posts').set(newPost).where('id', '=', 3).execute()
  await post('/api/campaigns/2/start')
  await finished(2)
  t.match((await relay.received.at(-1).parse()).text, /Sent meanwhile.*Monday.*A new post/s)
})

t.test('once it has gone, its web copy follows a correction, and the editor hears what its readers miss', async (t) => {
  const { app, read, send, digest, post } = await week(t)
  const review = async (list) =>
    post('/api/cti/review-campaign', { cti_data: await read('2026-12-18', 'Late'), target_lists: [list] })
  await send(read('2026-12-14', 'Wrong name'))
  t.same((await review('general')).warnings, [])
  const [webCopy] = (await digest()).mail.text.match(/\/view\/\w+/)
  t.match((await review('general')).warnings, [/campaign 2, so weekly readers miss this/])
  t.match((await review('devsecops')).warnings, [/waits for their digest/])

  const correction = { cti_data: await read('2026-12-14', 'Right name'), note: 'A name.', notify: true }
  t.match(await post('/api/campaigns/1/correct', correction), { notified: 1, warnings: [/campaign 2, and no notice/] })
  const { body } = await app.inject(webCopy)
  t.match(body, 'Right name')
  t.notMatch(body, 'Wrong name')
})

t.test('an admin is told after eight days without one', async (t) => {
  const { context, read, send, digest, post } = await week(t)
  await send(read('2026-12-14', 'Monday'))
  const later = (days) => ({ ...context, clock: { ...context.clock, now: () => context.clock.now() + days * day } })
  t.equal(await findMissedDigest(later(7.9)), null)
  await watchDigest(later(8.1))
  await watchDigest(later(8.2))
  t.match(await listAlerts(context), [
    { count: 1, message: /readers of general have missed daily briefings for 8 days/ },
  ])
  context.clock.advance(9 * day)
  await digest({ date: '2026-12-14', send_at: '2040-01-01T08:00' })
  t.match(await listAlerts(context), { length: 1 }, 'it stays up while the digest only waits')
  await post('/api/campaigns/2/cancel')
  await digest({ date: '2026-12-15' })
  t.equal(await findMissedDigest(later(30)), null)
  t.same(await listAlerts(context), [])
})

t.test('nobody has missed what went out before they chose weekly', async (t) => {
  const { context, read, send, digest } = await week(t, 'email\ndan@example.com')
  await send(read('2026-12-14', 'Monday'))
  t.match(await digest(), { held: ['audience'], error: /Nobody on general has chosen the weekly digest/ })
  context.clock.advance(9 * day)
  await importText(context, 'email,cadence\ndan@example.com,weekly\nwen@example.com,weekly')
  t.equal(await findMissedDigest(context), null)
})
