import { crc32, deflateSync } from 'node:zlib'
import { ImageRun, Paragraph } from 'docx'
import t from 'tap'
import { limits } from '../../client/shared/limits.ts'
import { briefingContent } from '../../server/services/briefings/content.ts'
import { readBriefing } from '../../server/services/briefings/read.ts'
import { planSend } from '../../server/services/campaigns/plan.ts'
import { campaignApi } from '../support/campaign-api.ts'
import { fixture } from '../support/folders.ts'
import { readers, styled, writeBriefing } from '../support/sending.ts'
import { wordFile } from '../support/word/file.ts'
import { lead, top } from '../support/word/phrases.ts'

const amber = fixture('briefings/amber.docx')
const sports = fixture('briefings/sports.docx')

const fiveFields = ({ date, headlines, other_news, technical_intelligence, hyperlinks }) => ({
  date,
  headlines,
  other_news,
  technical_intelligence,
  hyperlinks,
})

async function briefingApi(t) {
  const world = await campaignApi(t)
  const campaign = (cti_data, more) => ({ cti_data, target_lists: ['general'], send_immediately: true, ...more })
  return {
    ...world,
    preview: async (cti_data) => (await world.post('/api/cti/preview', { cti_data })).html_content,
    review: (data, more = {}) => world.post('/api/cti/review-campaign', campaign(data, more)),
    send: (data, more = {}) => world.post('/api/cti/send-campaign', campaign(data, more)),
  }
}

t.test('a briefing is uploaded, tested and sent, once however it comes back', async (t) => {
  const { upload, preview, post, send, review, finished, relay } = await briefingApi(t)
  const { success, data, nba_warning } = await upload(styled)
  t.match(
    { success, nba_warning, data },
    { success: true, nba_warning: { detected: false }, data: { date: '2026-12-14' } },
  )
  t.equal(await preview(fiveFields(data)), await preview(data), 'the five fields find the rest of the upload')
  t.equal(await preview({ upload_id: data.upload_id }), await preview(data))

  const tested = await post('/api/cti/send-test', { cti_data: data, test_emails: ['me@example.com'], subject: 'Look' })
  t.match(tested, { success: true, statistics: { sent: 1 } })
  t.equal((await relay.mailTo('me@example.com')).subject, '[TEST] Look')

  t.match(await review(data), { action: 'create', recipients: 3, holds: [] })
  const clicks = await Promise.all([send(data), send(data)])
  t.match(clicks, [{ campaign_id: 1 }, { campaign_id: 1 }])
  await finished(1)

  const reworded = data.headlines.with(0, { ...data.headlines[0], title: 'Another title' })
  for (const [how, again] of Object.entries({
    'uploaded again': (await upload(styled)).data,
    'as five fields': fiveFields(data),
    'redated, as five fields': { ...fiveFields(data), date: '2026-12-15' },
    'reworded, as five fields': { ...fiveFields(data), headlines: reworded },
    'cut down': { ...data, headlines: [], other_news: {} },
  })) {
    t.match(await send(again), { http: 200, campaign_id: 1, already_sent: true }, how)
  }
  t.same(relay.recipients(), ['me@example.com', ...readers(3)])

  const nextDay = { ...fiveFields(data), date: '2026-12-15', headlines: reworded }
  t.match(await review(nextDay), { action: 'create' }, 'another day with anything new is another briefing')
})

t.test('the plain fields win over the sections', async (t) => {
  const { upload, send, relay } = await briefingApi(t)
  const { data } = await upload(styled)
  const { Malware, ...otherNews } = data.other_news
  await send({ ...data, date: 'December 15, 2026', headlines: data.headlines.slice(1), other_news: otherNews })

  const { subject, html, text } = await relay.mailTo('reader1@example.com')
  t.equal(subject, 'Cipher Threat Briefing: December 15, 2026')
  for (const gone of ['authentication bypass', 'Malware', 'Sootwing loader']) t.notMatch(html + text, gone)
  t.match(html, 'Tallow Finch')
  t.match(html, /<th[^>]*>.*CVSS/s, 'a table is still a table')
})

t.test('five fields that were never uploaded are a briefing too', async (t) => {
  const { preview, send, finished } = await briefingApi(t)
  const data = {
    date: '2026-11-02',
    headlines: [
      { title: '<script>alert(1)</script>', content: 'Patch CVE-2026-1234. Read more\n\nSee hxxp://bad[.]example' },
    ],
    other_news: { constructor: ['A leak. Read more', 'Run it'] },
    hyperlinks: {
      'Read more': 'https://a.example/1',
      'Read more (2)': 'https://a.example/2',
      'Run it': 'javascript:alert(1)',
      'hxxp://bad[.]example': 'http://bad.example',
      Elsewhere: 'https://a.example/3',
    },
  }
  const html = await preview(data)
  t.match(html, '&lt;script&gt;')
  t.notMatch(html, /<script|javascript:|bad\.example/)
  t.match(html, /cve\.org.*a\.example\/1.*<code.*A leak.*a\.example\/2.*a\.example\/3/s)

  await finished((await send(data)).campaign_id)
  t.match(await send(data), { already_sent: true })
  const other = { date: data.date, headlines: [{ title: 'Something else' }] }
  t.match(await send(other), { http: 409, success: false, held: ['repeat'] })
  t.match(await send(other, { allow: ['repeat'] }), { http: 200, campaign_id: 2 })
})

t.test('a TLP marking is never lost, and never overridden', async (t) => {
  const { upload, send, review, post, relay } = await briefingApi(t)
  const { data } = await upload(amber)
  const clear = (await upload(styled)).data
  const [first] = data.headlines

  for (const [how, stripped] of Object.entries({
    'as it came': data,
    'marked clear': { ...data, tlp: 'CLEAR' },
    'without its id': { ...data, tlp: null, upload_id: undefined },
    'as five fields': fiveFields(data),
    'one story, reworded and redated': { date: '2027-01-05', headlines: [{ ...first, title: 'News' }] },
    "under another upload's id": { ...fiveFields(data), upload_id: clear.upload_id },
    'named in the JSON alone': { ...clear, tlp: 'RED' },
    'typed into an item': { ...clear, other_news: { Malware: ['TLP:RED The loader is ours.'] } },
  })) {
    t.match(await send(stripped, { allow: ['tlp', 'sports', 'layout'] }), { http: 409, held: ['tlp'] }, how)
  }
  t.match(await review(data), { action: 'blocked', holds: [{ check: 'tlp' }] })
  t.same(relay.received, [])

  await post('/api/cti/send-test', { cti_data: fiveFields(data), test_emails: ['me@example.com'] })
  t.match((await relay.mailTo('me@example.com')).subject, 'TLP:AMBER')
})

t.test('a document that its owner marks anew can go', async (t) => {
  const { upload, review } = await briefingApi(t)
  const marked = async (label) =>
    (await upload(await writeBriefing('The vendor has now published its fix.', { more: [new Paragraph(label)] }))).data
  const before = await marked('TLP:AMBER')
  const after = await marked('TLP:CLEAR')
  t.match(await review(after), { action: 'create' })
  t.match(await review(before), { action: 'blocked' })
})

t.test('a file is not published once its text has been uploaded with a marking', async (t) => {
  const { context, upload } = await briefingApi(t)
  await upload(wordFile([top, lead], { header: ['TLP:AMBER'] }))
  const content = briefingContent(context, await readBriefing(context, wordFile([top, lead])))
  t.match(await planSend(context, content, { lists: ['general'], allow: [], actor: 'cron', publish: true }), {
    hold: { failed: [{ check: 'tlp', reason: /can never be published/ }] },
  })
})

t.test('the sports warning holds a send until it is answered', async (t) => {
  const { upload, send, review, audited } = await briefingApi(t)
  const { data, nba_warning } = await upload(sports)
  t.match(nba_warning, { detected: true, terms: ['NBA'], contexts: [/NBA recap/] })
  t.match(await send(data), { http: 409, held: ['sports'] })
  t.match(await review(data), { action: 'create', recipients: 3, holds: [{ check: 'sports' }] })
  t.match(await review({ ...data, other_news: {} }), { holds: { length: 0 } }, 'dropping the item answers it')

  const forced = await upload(sports, { force_upload: 'true' })
  t.match(forced, { nba_warning: { detected: false }, data: { nba_warning: { detected: true } } })
  const more = { ...forced.data, headlines: [{ title: 'LeBron James retires' }] }
  t.match(await send(more), { held: ['sports'] }, 'the override covers only what the admin saw')
  t.match(await send(fiveFields(forced.data)), { http: 200, campaign_id: 1 })
  t.match((await audited()).join(), /briefing\.override.*campaign\.override/)
})

t.test('a picture is in the preview, and public only once it is mailed', async (t) => {
  const { app, upload, preview, send } = await briefingApi(t)
  const chunk = (type, bytes) => {
    const framed = Buffer.concat([Buffer.alloc(4), Buffer.from(type), bytes, Buffer.alloc(4)])
    framed.writeUInt32BE(bytes.length)
    framed.writeUInt32BE(crc32(framed.subarray(4, -4)), framed.length - 4)
    return framed
  }
  const png = Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.from('00000001000000010800000000', 'hex')),
    chunk('IDAT', deflateSync(Buffer.alloc(2))),
    chunk('IEND', Buffer.alloc(0)),
  ])
  const picture = new ImageRun({ type: 'png', data: png, transformation: { width: 300, height: 200 } })
  const { data } = await upload(await writeBriefing('A chart.', { more: [new Paragraph({ children: [picture] })] }))
  const [name] = /\w{16,}\.png/.exec(JSON.stringify(data.sections))

  t.match(await preview(fiveFields(data)), `data:image/png;base64,${png.toString('base64')}`)
  t.equal((await app.inject(`/pictures/${name}`)).statusCode, 404)
  t.match(await send(JSON.parse(JSON.stringify(data).replace(name, 'other.png'))), { http: 400, error: /picture/ })
  await send(data)
  t.same((await app.inject(`/pictures/${name}`)).rawPayload, png)
})

t.test('bad input is refused by its cause', async (t) => {
  const { upload, post, call, send, api } = await briefingApi(t)
  t.match(await upload(Buffer.alloc(0)), { http: 422, success: false, error: /empty/ })
  t.match(await upload(fixture('briefings/truncated.docx')), { http: 422, error: /damaged/ })
  t.match(await upload(Buffer.alloc(limits.wordFileBytes + 100)), { http: 413, error: /20 MB/ })
  t.match(await post('/api/cti/upload', new FormData()), { http: 400 })
  t.match(await post('/api/cti/upload', {}), { http: 400, error: /Word document/ })
  const cutOff = '--x\r\ncontent-disposition: form-data; name="file"; filename="a.docx"\r\n\r\nPK'
  const headers = { 'content-type': 'multipart/form-data; boundary=x' }
  t.equal((await call('POST', '/api/cti/upload', cutOff, { headers })).statusCode, 400)

  const headlines = [{ title: 'News' }]
  let list = { type: 'list', ordered: false, items: [] }
  for (let depth = 0; depth < 500; depth++) list = { ...list, items: [{ spans: [], sublist: list }] }
  const sections = [{ kind: 'text', title: null, groups: [{ title: null, date: null, blocks: [list] }] }]
  for (const [data, http, error] of [
    [undefined, 400, /upload a CTI document first/],
    [{}, 400, /empty/],
    [{ headlines: 'News' }, 400, /cti_data\.headlines/],
    [{ headlines, other_news: { A: [1] } }, 400, /cti_data\.other_news\.A/],
    [{ headlines, date: '2026-02-30' }, 400, /cti_data\.date/],
    [{ headlines, date: '03/04/2026' }, 400, /ambiguous/],
    [{ headlines, upload_id: 'lost' }, 404, /upload_id/],
    [{ sections }, 400, /cti_data\.sections/],
  ]) {
    t.match(await send(data), { http, success: false, error })
  }
  t.match(await api('DELETE', '/api/cti/holds/9'), { http: 404 })
  t.same((await api('GET', '/api/campaigns')).campaigns, [])
})
