import { readFileSync } from 'node:fs'
import t from 'tap'
import { redate, redateDocument, redateText } from '../../server/services/briefings/redate.ts'
import { fixture } from '../support/folders.ts'
import { readFile } from '../support/reading.ts'

const change = { from: '2026-12-10', to: '2027-01-01', order: null }

t.test('a date is replaced in the style that it was written in', async (t) => {
  for (const [typed, expected = typed] of [
    ['Issue 42 | Thursday, December 10, 2026 | CTI', 'Issue 42 | Friday, January 1, 2027 | CTI'],
    ['Briefing for Thu 10th Dec 2026', 'Briefing for Friday, 1 January 2027'],
    ['10 December 2026 (Thursday)', 'Friday, 1 January 2027'],
    ['THURSDAY BRIEFING, 10 DECEMBER 2026', 'FRIDAY BRIEFING, 1 JANUARY 2027'],
    ['Issued 10/12/2026 07:30 UTC', 'Issued 2027-01-01 07:30 UTC'],
    ['Bulletin du jeudi 10 décembre 2026', 'Bulletin du vendredi 1 janvier 2027'],
    ['Previous issue: 9 December 2026'],
    ['Patch by Thursday'],
    ['Exploited since 10 December 2026'],
  ]) {
    t.equal(redateText(typed, change), expected)
  }
})

t.test('the dates of stories and of data stay', async (t) => {
  const paragraph = (text) => ({ type: 'paragraph', spans: [{ text }] })
  const section = (kind, blocks, more = {}) => ({
    kind,
    title: null,
    groups: [{ title: null, date: change.from, blocks }],
    ...more,
  })
  const row = [[{ text: 'bad[.]example' }], [{ text: '2026-12-10' }]]
  const sectionsFor = (day) => [
    section('text', [
      paragraph(`This is the briefing for ${day}.`),
      paragraph('A port was attacked on 10 December 2026.'),
      { type: 'table', header: [[], []], rows: [row, row] },
    ]),
    section('headlines', [paragraph('10 December 2026')]),
    section('text', [paragraph(`Cipher | ${day}`)], { isSmallPrint: true }),
  ]
  const { sections } = redateDocument({ title: null, sections: sectionsFor('10 December 2026') }, change)
  const words = (sections) => JSON.stringify(sections).replaceAll('"},{"text":"', '')
  t.equal(words(sections), words(sectionsFor('1 January 2027')))
})

t.test('a document keeps no trace of its old date', async (t) => {
  for (const name of ['date-in-issue-line.docx', 'date-in-title.docx']) {
    const { briefing } = await readFile(readFileSync(fixture(`briefings/${name}`)))
    t.equal(briefing.date, '2026-12-10')
    t.notMatch(JSON.stringify(redate(briefing, '2026-12-11', null)), /Thursday|December 10|10 December|12-10/, name)
  }
})
