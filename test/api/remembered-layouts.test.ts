import t from 'tap'
import { campaignApi } from '../support/campaign-api.ts'
import { fixture } from '../support/folders.ts'

const template = ['Actor profile', 'Victims', 'Indicators', 'Outlook']

function report(day, headings = template) {
  const story = (heading) => ({ type: 'paragraph', spans: [{ text: `${heading}, as seen on day ${day}.` }] })
  const sections = headings.map((heading) => ({
    kind: 'text',
    title: [{ text: heading }],
    groups: [{ title: null, date: null, blocks: [story(heading)] }],
  }))
  return { title: 'Actor report', date: `2026-11-${day}`, sections }
}

async function layoutApi(t) {
  const world = await campaignApi(t)
  const campaign = (cti_data, more) => ({ cti_data, target_lists: ['general'], ...more })
  return {
    ...world,
    review: (data, more = {}) => world.post('/api/cti/review-campaign', campaign(data, more)),
    send: (data, more = {}) => world.post('/api/cti/send-campaign', campaign(data, more)),
    layouts: async () => (await world.api('GET', '/api/cti/layouts')).layouts,
  }
}

const remember = { remember_layout: true }

t.test('a layout is remembered once, lets files like it pass, and can be forgotten', async (t) => {
  const { send, review, api, layouts, audited } = await layoutApi(t)
  const reason = /headings are “Actor profile”, “Victims”, “Indicators” and “Outlook”/
  t.match(await review(report(10)), { holds: [{ check: 'layout', reason, can_remember: true }] })
  t.match(await send(report(10), { allow: ['layout'] }), { campaign_id: 1 })
  t.match(await send(report(11)), { http: 409, held: ['layout'] }, 'an override is for one file')

  t.match(await send(report(10), remember), { campaign_id: 1 })
  t.match(await send(report(10), remember), { campaign_id: 1 })
  t.match(await layouts(), { length: 1, 0: { id: 1, title: 'Actor report', headings: template } })
  t.match(await send(report(11, template.slice(1))), { campaign_id: 2 })
  t.match(await send(report(12, ['Scope', 'Findings', 'Outlook'])), { http: 409, held: ['layout'] })

  t.match(await api('DELETE', '/api/cti/layouts/1'), { success: true })
  t.match(await api('DELETE', '/api/cti/layouts/1'), { http: 404 })
  t.match(await send(report(13)), { http: 409, held: ['layout'] })
  t.same(
    (await audited()).filter((action) => action.startsWith('layout')),
    ['layout.remember', 'layout.forget'],
  )
})

t.test('nothing is remembered from a review, a held send, or a file that cannot be known again', async (t) => {
  const { send, review, layouts } = await layoutApi(t)
  t.match(await review(report(10), remember), { action: 'create' })
  t.match(await send({ ...report(10), tlp: 'RED' }, remember), { http: 409, held: ['tlp'] })

  const short = report(11, ['Executive Summary', 'Recommendations'])
  t.same(Object.keys((await review(short)).holds[0]), ['check', 'reason'])
  t.match(await send(short, remember), { campaign_id: 1, warnings: [/not remembered.*too few main headings/] })
  t.same(await layouts(), [])
})

t.test('an upload that was read as plain text stays held', async (t) => {
  const { send, upload, layouts } = await layoutApi(t)
  await send(report(10), remember)
  const { PATH } = process.env
  // Without LibreOffice, a .doc is read as plain text.
  process.env.PATH = '/nowhere'
  const { data } = await upload(fixture('briefings/legacy.doc')).finally(() => Object.assign(process.env, { PATH }))

  const held = { http: 409, held: ['layout'], error: /plain text/ }
  t.match(await send(data, remember), held)
  t.match(await send({ ...data, upload_id: null }, remember), held)
  t.match(await send({ ...report(11), upload_id: data.upload_id }), held, 'also under remembered headings')
  t.match(await send(data, { ...remember, allow: ['layout'] }), { campaign_id: 2, warnings: [/plain text/] })
  t.equal((await layouts()).length, 1)
})
