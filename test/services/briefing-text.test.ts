import t from 'tap'
import { passagesIn } from '../../client/shared/passages.ts'
import { findTlp } from '../../server/documents/tlp.ts'
import { applyView } from '../../server/services/briefings/edits/apply.ts'
import { findSports } from '../../server/services/briefings/layout/sports.ts'
import { read, readFile } from '../support/reading.ts'
import { wordFile } from '../support/word/file.ts'
import {
  bullet,
  control,
  field,
  h1,
  h2,
  link,
  noteMark,
  p,
  picture,
  run,
  table,
  textBox,
  title,
} from '../support/word/markup.ts'

const story = (...content) => [title('Daily Brief'), '14 December 2026', h1('Headlines'), h2('A story'), content]
const spansIn = ({ sections }) => passagesIn(sections).flat()
const linksIn = (briefing) => spansIn(briefing).flatMap(({ text, href }) => (href ? [[text, href]] : []))
const address = 'https://a.example/x?y=1&z=2'

t.test('a link stays on its words, however it is stored', async (t) => {
  const words = run('words')
  const wrapped = `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(address)}&data=sam%40cipher.example`
  const cases = {
    relationship: [link(address, words), address],
    anchor: [link(address, words).replace('>', ' w:anchor="part">'), `${address}#part`],
    field: [field(`HYPERLINK "${address}" \\l "part" \\t "_blank"`, words), `${address}#part`],
    'simple field': [
      `<w:fldSimple w:instr="HYPERLINK https://a.example/">${words}</w:fldSimple>`,
      'https://a.example/',
    ],
    'content control': [control(link(address, words)), address],
    monospace: [link(address, run('words', { font: 'Consolas' })), address],
    SafeLinks: [link(wrapped, words), address],
    mail: [link('mailto:desk@cipher.example', words), 'mailto:desk@cipher.example'],
  }
  for (const [name, [xml, href]] of Object.entries(cases)) {
    const { briefing, html } = await read(story(p(['Some ', xml, ' here.'])))
    t.same(linksIn(briefing), [['words', href]], name)
    t.match(html, `href="${href.replace('&', '&amp;')}"`)
  }
})

t.test('addresses and CVE ids become links, without the punctuation around them', async (t) => {
  const { briefing } = await read(
    story('See (https://a.example/a_(b)), www.b.example. CVE\u20112026\u20111234/CVE-2026-1235.'),
  )
  t.same(linksIn(briefing), [
    ['https://a.example/a_(b)', 'https://a.example/a_(b)'],
    ['www.b.example', 'https://www.b.example'],
    ['CVE-2026-1234', 'https://www.cve.org/CVERecord?id=CVE-2026-1234'],
    ['CVE-2026-1235', 'https://www.cve.org/CVERecord?id=CVE-2026-1235'],
  ])
})

t.test('a link that must not be followed is removed, with a warning', async (t) => {
  const unsafe = ['javascript:void(0)', 'file:///C:/notes.docx', '\\\\server\\share', 'data:text/html,x']
  for (const text of [
    ...unsafe.map((href) => `[[words|${href}]]`),
    '[[lure[.]example|https://lure.example/]]',
    'Block lure[.]example, [[seen here|https://lure.example/a]].',
  ]) {
    const { briefing } = await read(story(text))
    t.same(linksIn(briefing), [], text)
    t.match(briefing.warnings, [/link .* was removed/])
  }
})

t.test('a defanged indicator stays as typed, in monospace', async (t) => {
  for (const text of [
    'hxxps://a.example/x',
    'https://a[.]example/x',
    '192.0.2[.]1:443',
    'a(dot)example',
    'pay[@]a.example',
  ]) {
    const { briefing } = await read(story(`Block ${text}, please.`))
    t.same(
      spansIn(briefing).filter(({ code, href }) => code || href),
      [{ text, code: true }],
      text,
    )
  }
})

t.test('a form field of the old kind shows its choice, so a marking that was picked counts', async (t) => {
  const form = (kind, data, result = '') =>
    field(kind, result).replace('"begin"/>', `"begin"><w:ffData>${data}</w:ffData></w:fldChar>`)
  const entries = ['CLEAR', 'AMBER'].map((entry) => `<w:listEntry w:val="${entry}"/>`).join('')
  const list = (chosen, result) => form('FORMDROPDOWN', `<w:ddList>${chosen}${entries}</w:ddList>`, result)
  const box = form('FORMCHECKBOX', '<w:checkBox><w:default w:val="0"/><w:checked/></w:checkBox>')
  const { briefing } = await read(
    story(p(['Skies ', list('', run('CLEAR')), ' ', box, field('MACROBUTTON No Name', '')])),
    {
      header: [p(['TLP:', list('<w:result w:val="1"/>', '')])],
    },
  )
  t.match(briefing, { tlp: 'AMBER', headlines: [{ content: /^Skies CLEAR ☒$/ }], warnings: [/never filled in/] })
})

t.test('what a reader cannot see never reaches the briefing', async (t) => {
  const secret = (look = {}) => run('Secret', look)
  const cases = {
    hidden: secret({ more: '<w:vanish/>' }),
    'hidden by style': secret({ runStyle: 'Private' }),
    'struck through': secret({ more: '<w:dstrike/>' }),
    deleted: `<w:del>${secret()}</w:del>`,
    'moved away': `<w:moveFrom>${secret()}</w:moveFrom>`,
    'white on white': secret({ color: 'FFFFFF' }),
    'nearly white': secret({ color: 'FAFAFA' }),
    'blacked out': secret({ color: '1A1A1A', more: '<w:highlight w:val="black"/>' }),
    'red on red': secret({ color: 'FF0000', more: '<w:highlight w:val="red"/>' }),
    'without a fill': secret({ more: '<w14:textFill><w14:noFill/></w14:textFill>' }),
    placeholder: control(secret(), '<w:showingPlcHdr/>'),
    'field code': field('QUOTE Secret', ''),
    'a deleted footnote': `<w:del>${noteMark(1)}</w:del>`,
    'a deleted text box': `<w:del>${textBox('Secret')}</w:del>`,
  }
  for (const [name, xml] of Object.entries(cases)) {
    const shown = run('Shown', { more: '<w:vanish w:val="0"/>' })
    const { briefing } = await read(story(p([shown, xml, '.'])), { notes: ['Secret'] })
    t.equal(briefing.headlines[0].content, 'Shown.', name)
    t.notMatch(JSON.stringify(briefing), /Secret/)
  }
})

t.test('formatting, lists, tables, pictures and notes are carried, and the rest is named', async (t) => {
  const { briefing, pictures } = await read(
    story(
      p(['**Bold** and __italic__.', noteMark(1)]),
      bullet('One'),
      bullet('Two', 1),
      table(['**Product**', '**Fix**'], ['Orlo', '4.2']),
      p(picture('Map')),
      p(['<m:oMath/>', '<m:oMath/>']),
    ),
    { notes: ['A note.'] },
  )
  t.match(briefing.sections[0].groups[0].blocks, [
    { spans: [{ text: 'Bold', bold: true }, { text: ' and ' }, { text: 'italic', italic: true }, { text: '.[1]' }] },
    { items: [{ sublist: { items: [{ spans: [{ text: 'Two' }] }] } }] },
    { header: [[{ text: 'Product' }], [{ text: 'Fix' }]], rows: [[[{ text: 'Orlo' }], [{ text: '4.2' }]]] },
    { type: 'picture', name: pictures[0].name, alt: 'Map', width: 200, height: 100 },
  ])
  t.match(spansIn(briefing).at(-1), { text: '[1] A note.' })
  t.match(briefing.warnings, ['2 equations were left out.'])
})

t.test('a note on a headline is marked in its story, and is dropped with it', async (t) => {
  const { briefing } = await read(
    story('Text.', h2(['A breach', noteMark(1)]), 'It was large.', h2(['Patches', noteMark(2)]), bullet('Orlo 4.2')),
    { notes: ['From an insider.', 'From the vendor.'] },
  )
  const [first, breach, patches] = briefing.headlines
  t.same(breach, { title: 'A breach', date: null, content: 'It was large.[1]' })
  t.same(patches, { title: 'Patches', date: null, content: '[2]\n\nOrlo 4.2' })
  const left = JSON.stringify(applyView(briefing.sections, { headlines: [first, patches] }))
  t.notMatch(left, 'insider')
  t.match(left, 'From the vendor.')
})

t.test('symbols, raised digits and text like a number keep their meaning', async (t) => {
  const parts = [
    '12:30 ',
    '<w:r><w:sym w:font="Symbol" w:char="F0B3"/></w:r>',
    ' 10',
    run('6', { more: '<w:vertAlign w:val="superscript"/>' }),
  ]
  t.equal((await read(story(p([...parts, ' tries.'])))).briefing.headlines[0].content, '12:30 ≥ 10⁶ tries.')
})

t.test('dates', async (t) => {
  const dateOf = async (typed, dateOrder = null) =>
    (await readFile(wordFile([title('Brief'), typed, h1('Headlines'), 'Text.']), { dateOrder })).briefing
  const spellings = [
    '15 September 2026',
    'Tuesday, Sept. 15th, 2026',
    'the 15th of September, 2026',
    '15-SEP-26',
    '2026/09/15',
    '9/15/26',
    '15.09.2026',
    '15.09.26',
    '15 / 09 / 2026',
    '2026–09–15',
    '20260915',
    '150600Z SEP 26',
    '2026年9月15日',
    'mardi 15 septembre 2026',
    'Date: 2026-09-15T06:00:00+01:00',
    'Good morning, it is 15 September 2026.',
  ]
  for (const typed of spellings) t.equal((await dateOf(typed)).date, '2026-09-15', typed)
  for (const typed of ['31 February 2026', 'Next issue: 15 September 2026', 'A fix came on 15 September 2026.']) {
    t.match(await dateOf(typed), { date: null, warnings: [/No date was found/] }, typed)
  }
  t.match(await dateOf('03/04/2026'), { date: null, warnings: [/ambiguous.*CIPHER_DATE_ORDER/] })
  t.equal((await dateOf('03/04/2026', 'mdy')).date, '2026-03-04')
  t.equal((await dateOf('03/04/2026', 'dmy')).date, '2026-04-03')
})

t.test('a TLP label is a marking or only a mention', async (t) => {
  const markings = {
    'tlp white': 'CLEAR',
    'TLP: Amber + Strict': 'AMBER+STRICT',
    '(TLP:GREEN) A member saw it.': 'GREEN',
    'A member saw it. [TLP:RED]': 'RED',
    'Partner note — TLP:GREEN — keep it close': 'GREEN',
    'CONFIDENTIAL - TLP:RED - DO NOT FORWARD': 'RED',
    'Internal Use Only TLP:AMBER': 'AMBER',
    'UNCLASSIFIED//TLP:AMBER': 'AMBER',
    'Handling: TLP\u200b:AMBER': 'AMBER',
  }
  for (const [text, tlp] of Object.entries(markings)) t.same(findTlp([text]), { tlp, warnings: [] }, text)
  for (const text of [
    'A TLP:RED report leaked.',
    'Sharing is under TLP:GREEN rules.',
    'Leaked TLP:RED Report Circulates',
  ]) {
    t.match(findTlp([text]), { tlp: null, warnings: [/mentioned, but not as a marking/] }, text)
  }

  const tlpOf = async (content, margins) => (await read(story(content), margins)).briefing.tlp
  t.equal(await tlpOf(bullet('TLP:RED – One item.'), { header: ['TLP:CLEAR'] }), 'RED', 'the strictest wins')
  t.equal(await tlpOf('Text.', { footer: ['This document is marked TLP:AMBER.'] }), 'AMBER', 'footer')
  t.equal(await tlpOf('Text.', { header: [p(textBox('TLP:GREEN'))] }), 'GREEN', 'a box in the header')
  t.equal(await tlpOf(table(['**Indicator**', '**TLP**'], ['192.0.2[.]1', 'Amber'])), 'AMBER', 'a column')
  t.equal(await tlpOf(p(['Text.', run('\nTLP:RED', { runStyle: 'Private' })])), null, 'hidden')
})

t.test('the sports warning', async (t) => {
  t.same(findSports('Patch now.\nThe Lakers won again.'), {
    detected: true,
    terms: ['Lakers'],
    contexts: ['The Lakers won again.'],
  })
  const recap =
    'Something altogether different happened yesterday evening, when the Toronto Raptors outplayed their ' +
    'longstanding eastern rivals, the visiting Boston Celtics, before a thoroughly delighted and overflowing crowd. ' +
    'Nobody who attended had expected anything comparable after such a disappointing autumn in the NBA.'
  t.same(
    findSports(recap).contexts,
    [
      '…different happened yesterday evening, when the Toronto Raptors outplayed their longstanding eastern rivals, ' +
        'the visiting Boston Celtics, before a thoroughly delighted and overflowing…',
      '…after such a disappointing autumn in the NBA.',
    ],
    'whole words, and none of them twice',
  )
  for (const text of [
    'NBA scores',
    'Curry scored 41 points for Golden State.',
    'The Maple Leafs beat the Bruins 4-2.',
    'Warriors edge Nuggets',
    'The Heat won behind 30 points.',
    'They won 4-2 in a hockey playoff.',
  ]) {
    t.ok(findSports(text).detected, text)
  }
  const innocent = [
    'An unbalanced budget at Coinbase.',
    'Check the magic bytes and the heat map.',
    'nba_scores.exe',
    'Staff worked overtime, and the MVP assists triage.',
    'No slam dunk: we worked overtime on the MVP.',
    'Network behaviour analysis (NBA) finds it.',
  ]
  for (const text of innocent) t.notOk(findSports(text).detected, text)
})
