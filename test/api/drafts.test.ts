import t from 'tap'
import { ctiDataOf } from '../../client/shared/admin/draft-rules.ts'
import { campaignApi } from '../support/campaign-api.ts'
import { fixture } from '../support/folders.ts'
import { styled } from '../support/sending.ts'

const footnoted = fixture('briefings/story-with-footnote.docx')
const paragraph = (...spans) => ({ type: 'paragraph', spans: spans.map((span) => (span.text ? span : { text: span })) })

async function deskApi(t) {
  const world = await campaignApi(t)
  const { api, post, upload } = world
  return {
    ...world,
    list: async () => (await api('GET', '/api/cti/drafts')).drafts,
    async open(file) {
      const { data } = await upload(file)
      return (await post('/api/cti/drafts', { upload_id: data.upload_id })).draft
    },
    /** `edit` changes a copy of the fields. The answer has the fields that were sent. */
    async save({ id, revision, fields: before }, edit) {
      const fields = structuredClone(before)
      edit(fields)
      const { draft, ...answer } = await api('PUT', `/api/cti/drafts/${id}`, { revision, fields })
      return { ...answer, ...draft, fields, html: draft?.preview?.html_content }
    },
    send: (draft, more = {}) =>
      post('/api/cti/send-campaign', { cti_data: ctiDataOf(draft, draft.fields), target_lists: ['general'], ...more }),
  }
}

t.test('an upload makes one draft, which keeps its subject, lists and time', async (t) => {
  const { upload, open, save, list, api } = await deskApi(t)
  await upload(styled)
  await upload(fixture('briefings/sports.docx'))
  const draft = await open(styled)
  t.match(await list(), { length: 1, 0: { id: draft.id, source: 'briefing.docx', date: '2026-12-14' } })

  const choices = { subject: 'Look', lists: ['general'], send_at: '2037-01-05T08:00', publish: true }
  await save(draft, (fields) => Object.assign(fields, choices))
  t.match((await api('GET', `/api/cti/drafts/${draft.id}`)).draft, { revision: 2, updated_by: 'ann', fields: choices })
  t.match(
    await open(styled),
    { id: draft.id + 1, fields: { subject: null } },
    'the file again leaves the edited one be',
  )
})

t.test('a stale save is refused, and one that is merely sent again is not', async (t) => {
  const { open, save, api } = await deskApi(t)
  const draft = await open(styled)
  const retitle = (title) => save(draft, (fields) => Object.assign(fields, { title }))
  t.match(await retitle('First'), { http: 200, revision: 2 })
  t.match(await retitle('First'), { http: 200, revision: 2 })
  t.match(await retitle('Second'), { http: 409, error: /ann changed this draft/ })
  t.equal((await api('GET', `/api/cti/drafts/${draft.id}`)).draft.fields.title, 'First')
  t.match(await save(draft, (fields) => Object.assign(fields, { lists: ['nobody'] })), { http: 400, error: /lists/ })
  t.match(await api('GET', '/api/cti/drafts/99'), { http: 404, error: /no such draft/ })
})

t.test('an edit passes the checks again, and its preview is the mail', async (t) => {
  const { open, save, post } = await deskApi(t)
  const draft = await open(styled)
  const [, linked] = /href="(https:\/\/[^"]*example[^"]*)"/.exec(draft.preview.html_content)
  const edited = await save(draft, ({ sections }) => {
    const { groups } = sections.find(({ kind }) => kind === 'headlines')
    groups.pop()
    groups[0].blocks.push(
      paragraph('<script>x</script> and ', { text: 'a trap', href: 'javascript:alert(1)' }, ' for the Lakers'),
      paragraph({ text: 'hxxp://bad[.]example/a', href: 'http://bad.example/a' }, ' fixes CVE-2026-55555'),
      paragraph(`Block ${new URL(linked).hostname.replaceAll('.', '[.]')}`),
      { type: 'list', ordered: false, items: [{ spans: [] }] },
    )
  })
  t.notMatch(edited.html, /<script>|javascript:|href="http:\/\/bad|<li[^>]*><\/li>/)
  t.notMatch(edited.html, `href="${linked}"`, 'an untouched link to a new indicator is removed')
  t.match(edited.html, 'CVERecord?id=CVE-2026-55555')
  t.equal(edited.counts.headlines, 2)
  t.match(edited.warnings.join('\n'), /sports terms: Lakers.*“a trap” was removed.*live link under the indicator/s)
  const cti_data = ctiDataOf(edited, edited.fields)
  t.equal((await post('/api/cti/preview', { cti_data })).html_content, edited.html)
})

t.test('no edit lowers a marking', async (t) => {
  const { open, save, send } = await deskApi(t)
  const sections = [
    { kind: 'text', title: null, groups: [{ title: null, date: null, blocks: [paragraph('TLP:CLEAR')] }] },
  ]
  const cleared = await save(await open(fixture('briefings/amber.docx')), (fields) =>
    Object.assign(fields, { sections }),
  )
  t.equal(cleared.tlp, 'AMBER')

  const draft = await open(styled)
  const marked = await save(draft, (fields) => fields.sections[0].groups[0].blocks.push(paragraph('TLP:RED')))
  const unmarked = await save(marked, (fields) => Object.assign(fields, draft.fields))
  t.equal(unmarked.tlp, 'RED')
  t.match(await send(unmarked), { http: 409, held: ['tlp'] })
})

t.test('a dropped story takes its footnote, in whatever form it is dropped', async (t) => {
  const { open, save, upload, post } = await deskApi(t)
  const draft = await open(footnoted)
  t.match(draft.preview.html_content, 'insider at Acme')
  const edited = await save(draft, ({ sections }) => sections[0].groups.shift())
  t.notMatch(edited.html, /insider at Acme|>Notes</)
  t.match(edited.warnings.at(-1), 'Note [1] is left out')

  const { data } = await upload(footnoted)
  const { upload_id, sections, ...plain } = data
  const preview = async (cti_data) => (await post('/api/cti/preview', { cti_data })).html_content
  for (const form of [data, { upload_id }, { ...plain, sections }]) {
    t.notMatch(await preview({ ...form, headlines: data.headlines.slice(1) }), 'insider at Acme')
    t.match(await preview({ ...form, headlines: data.headlines.slice(0, 1) }), 'insider at Acme')
  }
})

t.test('a draft with nothing left is saved, and cannot be sent', async (t) => {
  const { open, save, send } = await deskApi(t)
  const emptied = await save(await open(styled), (fields) => Object.assign(fields, { sections: [] }))
  t.match(emptied, { http: 200, preview: null, fault: /empty/ })
  t.match(await send(emptied), { http: 400, error: /empty/ })
})

t.test('a draft knows its campaign, and is deleted only while none is waiting', async (t) => {
  const { open, send, list, api, post, finished, audited } = await deskApi(t)
  const draft = await open(styled)
  await send(draft, { send_at: '2037-01-05T08:00' })
  t.match(await list(), [{ campaign: { id: 1, status: 'scheduled' } }])
  t.match(await api('DELETE', `/api/cti/drafts/${draft.id}`), { http: 409, error: /campaign 1.*Cancel/ })
  await post('/api/campaigns/1/start')
  await finished(1)
  t.same(await list(), [], 'once sent it leaves the list')

  const other = await open(footnoted)
  t.match(await api('DELETE', `/api/cti/drafts/${other.id}`), { http: 200 })
  t.same(await list(), [])
  t.ok((await audited()).includes('briefing.delete_draft'))
})
