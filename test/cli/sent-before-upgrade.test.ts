import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import t from 'tap'
import { runCipher } from '../support/cli.ts'
import { query } from '../support/database.ts'
import { fixture, temporaryFolder } from '../support/folders.ts'

// What version 1.0.0 stored when it sent symbols.docx.
const releasedHash = '0058f04749f15c1d73ca65a91c2c8e48596251bcba4fab6c62ee3792369a4031'
const paragraphs = [
  'The vendor shipped a fix on Thursday.',
  'Upgrade 5.1 🡪 5.2. Affected: ≤ 5.1. Patched ✓ Exploited 🗶 Box ☑ Empty □ end.',
]
const story = {
  title: [{ text: 'Examplia patches its gateway' }],
  date: null,
  blocks: paragraphs.map((text) => ({ type: 'paragraph', spans: [{ text }] })),
}
const sections = [{ kind: 'headlines', title: [{ text: 'Headlines' }], groups: [story] }]

/** The released database, with symbols.docx as the briefing of its one campaign. */
function releasedDataDir({ textHash, date }) {
  const dataDir = temporaryFolder()
  const file = join(dataDir, 'cipher.db')
  writeFileSync(file, gunzipSync(readFileSync(fixture('databases/1.0.0.db.gz'))))
  const nba_warning = { detected: false, terms: [], contexts: [] }
  const data = JSON.stringify({ title: 'Daily Threat Briefing', date, tlp: null, nba_warning, warnings: [], sections })
  query(file, `update briefings set text_hash = '${textHash}', data = '${data}'`)
  query(file, `update campaigns set briefing_date = '${date ?? '2026-12-14'}'`)
  return dataDir
}

/** Sends symbols.docx as saved again, with any words replaced. */
async function sendSavedAgain(dataDir, replacements = {}, args = []) {
  const parts = unzipSync(readFileSync(fixture('released/symbols.docx')))
  let xml = strFromU8(parts['word/document.xml'])
  for (const [before, after] of Object.entries(replacements)) xml = xml.replace(before, after)
  const path = join(temporaryFolder(), 'saved-again.docx')
  writeFileSync(path, zipSync({ ...parts, 'word/document.xml': strToU8(`${xml}\n`) }))
  return (await runCipher(['cti', 'send', path, '--lists', 'general', '--json', ...args], { dataDir })).json()
}

const heldAsSent = { held: ['repeat'], error: /same words as campaign 1 / }

t.test('a briefing that the released version sent is known by its text', async (t) => {
  const dataDir = releasedDataDir({ textHash: releasedHash, date: '2026-12-25' })
  t.match(await sendSavedAgain(dataDir), { campaign_id: 1, already_sent: true })
})

t.test('where its hash cannot be made again, it is held, and the next day’s goes', async (t) => {
  const dataDir = releasedDataDir({ textHash: 'another', date: '2026-12-25' })
  t.match(await sendSavedAgain(dataDir), { held: ['repeat'] })
  t.match(await sendSavedAgain(dataDir, { '25 December 2026': '' }, ['--date', '2026-12-27']), heldAsSent)
  t.match(await sendSavedAgain(dataDir, { '25 December': '26 December' }), { campaign_id: 2, status: 'sent' })
})

t.test('it is held too if the released version found no date in it', async (t) => {
  const dataDir = releasedDataDir({ textHash: 'another', date: null })
  t.match(await sendSavedAgain(dataDir), heldAsSent)
  t.match(await sendSavedAgain(dataDir, { 'on Thursday.': 'on Thursday. A line that was hidden.' }), heldAsSent)
  const otherNews = { 'Examplia patches its gateway': 'A port is hit', [paragraphs[0]]: 'Cranes stood still all day.' }
  t.match(await sendSavedAgain(dataDir, otherNews), { campaign_id: 2, status: 'sent' })
})

t.test('an upload that the released version read as plain text is still known as such', async (t) => {
  const dataDir = releasedDataDir({ textHash: releasedHash, date: '2026-12-25' })
  const file = join(dataDir, 'cipher.db')
  const warning = 'LibreOffice is not installed, so this .doc was read as plain text: links, pictures and formatting'
  query(
    file,
    `insert into uploads select null, 'plain', file_hash, text_hash, json_insert(data, '$.warnings[0]', '${warning}'),
      briefing_date, letters, 1, 0, created_at from uploads`,
  )
  query(file, 'update uploads set needs_layout_check = 1')
  t.match(await runCipher(['cti', 'layouts'], { dataDir }), { code: 0, stdout: /No layout is remembered/ })
  t.same(query(file, 'select is_plain_text from uploads order by id'), [{ is_plain_text: 0 }, { is_plain_text: 1 }])
})
