import { readFileSync } from 'node:fs'
import { Resvg } from '@resvg/resvg-js'
import { strToU8 } from 'fflate'
import t from 'tap'
import { limits } from '../../client/shared/limits.ts'
import { findTlp } from '../../server/documents/tlp.ts'
import { compose } from '../../server/services/posts/compose.ts'
import { readPostFile } from '../../server/services/posts/import.ts'
import { testContext } from '../support/context.ts'
import { fixture } from '../support/folders.ts'
import { fields } from '../support/posts.ts'
import { mailText, read, readFile } from '../support/reading.ts'
import { wordFile } from '../support/word/file.ts'
import { bullet, cell, h1, h2, h3, numbered, p, picture, run, table, textBox, title } from '../support/word/markup.ts'
import { bold, clinic, gateway, lead, rule, top } from '../support/word/phrases.ts'

const fault = (name) => readFile(readFileSync(fixture(`faults/${name}.docx`)))
const headingsIn = ({ html }) =>
  [...html.matchAll(/<(h[2-5])[^>]*>(.*?)<\/\1>/g)].map(([, tag, words]) => `${tag} ${words.replace(/<[^>]*>/g, '')}`)
const blocksIn = ({ briefing }) => briefing.sections.flatMap(({ groups }) => groups.flatMap(({ blocks }) => blocks))

const level = (at, format, text, more = '<w:start w:val="1"/>') =>
  `<w:lvl w:ilvl="${at}">${more}<w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`
const list = (id, definition, overrides = '') =>
  `<w:num w:numId="${id}"><w:abstractNumId w:val="${definition}"/>${overrides}</w:num>`
const defined = (id, ...levels) =>
  `<w:abstractNum w:abstractNumId="${id}">${levels.join('')}</w:abstractNum>${list(id, id)}`
const numbering = [
  defined(10, level(0, 'decimal', '%1.', '<w:start w:val="7"/>')),
  defined(11, level(0, 'upperRoman', '%1.', '<w:start w:val="3"/>'), level(1, 'lowerLetter', '%2)')),
  defined(12, level(0, 'decimal', '%1'), level(1, 'decimal', '%1.%2'), level(2, 'decimal', '%1.%2.%3')),
  defined(13, level(0, 'decimalZero', 'Step %1:')),
  list(14, 2, '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride>'),
].join('')
const item = (text, list, level = 0) => p(text, { list, level })

t.test('numbers are Word’s, in the mail’s text and in a post', async (t) => {
  const cases = {
    interrupted: [[numbered('A'), numbered('B'), rule, numbered('C')], `1. A\n2. B\n${rule}\n3. C`],
    restarted: [[numbered('A'), numbered('B'), item('C', 14), item('D', 14)], '1. A\n2. B\n1. C\n2. D'],
    'from 7': [[item('A', 10), item('B', 10)], '7. A\n8. B'],
    'Roman over letters': [
      [item('A', 11), item('B', 11, 1), item('C', 11), item('D', 11, 1)],
      'III. A\na) B\nIV. C\na) D',
    ],
    outline: [
      [item('A', 12), item('B', 12, 1), item('C', 12, 2), rule, item('D', 12, 1)],
      `1 A\n1.1 B\n1.1.1 C\n${rule}\n1.2 D`,
    ],
    worded: [[item('A', 13), item('B', 13)], 'Step 01: A\nStep 02: B'],
    typed: [['4. Aa', '(5) Bb', rule, 'c) Cc'], `4. Aa\n(5) Bb\n${rule}\nc) Cc`],
    'after an empty item': [[numbered('A'), numbered(''), numbered('B')], '1. A\n3. B'],
    'after a hidden item': [
      [
        numbered('A'),
        numbered(run('X', { more: '<w:vanish/>' })).replace('</w:pPr>', '<w:rPr><w:vanish/></w:rPr></w:pPr>'),
        numbered('B'),
      ],
      '1. A\n2. B',
    ],
  }
  const context = await testContext(t)
  const linesOf = ({ start = 1, items }) =>
    items.flatMap(({ marker, spans, sublist }, at) => [
      `${marker ?? `${start + at}.`} ${spans[0].text}`,
      ...(sublist ? linesOf(sublist) : []),
    ])
  for (const [name, [body, expected]] of Object.entries(cases)) {
    const content = wordFile([top, h1('Steps'), body], { numbering })
    t.match(mailText(await readFile(content)).replace(/^ +/gm, ''), expected, name)
    const found = await readPostFile(context, { name: 'post.docx', content }, async () => null)
    const post = await compose(context, fields(found.fields))
    t.match(
      post.content.flatMap((block) => (block.rich ? linesOf(block.rich) : block.content)).join('\n'),
      expected,
      `${name}, as a post`,
    )
  }

  const inCell = await read([
    top,
    numbered('A'),
    table(['**Task**', '**Steps**'], ['Patch', [numbered('B'), numbered('C')]]),
    numbered('D'),
  ])
  t.match(mailText(inCell), /1\. A\n.*2\. B\n3\. C\n 4\. D/s, 'in a cell')
  t.match((await fault('list-interrupted')).html, /<ol start="3"/)
})

t.test('a report keeps its headings, their levels and their numbers', async (t) => {
  t.same(headingsIn(await fault('heading-levels')), ['h2 Summary', 'h2 Regions', 'h3 Europe', 'h3 Asia', 'h2 Actions'])
  t.same(headingsIn(await fault('numbered-headings')), ['h2 1. Summary', 'h2 2. Actor profile', 'h2 3. Indicators'])
  const styledAsBody = await fault('heading-style-as-body')
  t.same(headingsIn(styledAsBody), ['h2 Headlines', 'h3 Examplia patches its gateway'])
  t.match(mailText(styledAsBody), 'Check these first:\n- New administrator accounts\n- Sign-ins')

  const cases = {
    'by style, from level 2': [
      [h2('One'), rule, h3('Two'), rule, bold('Three'), rule, h2('Four'), rule],
      ['h2 One', 'h3 Two', 'h4 Three', 'h2 Four'],
    ],
    'by size': [
      [bold('One', 16), rule, bold('Two', 13), rule, bold('Three', 16), rule],
      ['h2 One', 'h3 Two', 'h2 Three'],
    ],
    'by number': [
      [bold('1. One'), bold('1.1 Two'), rule, bold('2. Three'), rule],
      ['h2 1. One', 'h3 1.1 Two', 'h2 2. Three'],
    ],
    'made to look like a style': [
      [h1('One'), rule, bold('Two', 16), rule],
      ['h2 One', 'h2 Two'],
    ],
    'under a cover': [
      [p('A study of edge devices', { size: 20 }), 'Prepared for the board', h1('One'), rule],
      ['h2 One'],
    ],
    'not a bold list': [[h1('One'), numbered('**Patch**'), numbered('**Restart**'), rule], ['h2 One']],
    'numbered stories': [
      [h1('Headlines'), p(gateway, { style: 'Heading2', list: 10 }), rule],
      ['h2 Headlines', `h3 7. ${gateway}`],
    ],
  }
  for (const [name, [body, expected]] of Object.entries(cases))
    t.same(headingsIn(await read([top, body], { numbering })), expected, name)
})

t.test('the title', async (t) => {
  t.match((await fault('title-in-header')).briefing, {
    title: 'Phishing with site builders: threat report',
    sections: { length: 1 },
  })
  t.equal(
    (await read([h1('Summary'), rule, h1('Actions'), rule])).briefing.title,
    null,
    'the first of several headings is none',
  )
  t.equal(
    (await read([Array(14).fill(bullet(rule)), title('Grey Heron'), h1('Summary'), rule])).briefing.title,
    'Grey Heron',
    'after a notice',
  )
})

t.test('tables keep their shape', async (t) => {
  t.match(mailText(await fault('row-starts-late')), 'Gateway | 5.1 | 5.2\n| 6.0 | 6.4')
  const header = ['**Name**', '**Sector**', '**City, state, etc.**']
  for (const rows of [[header], [header, ['', '', '']]]) {
    const reading = await read([top, h1('Victims'), table(...rows), rule])
    t.match(blocksIn(reading)[0], { header: { length: 3 }, rows: { length: 0 } })
    t.equal(reading.html.match(/<th /g).length, 3)
  }
  t.match(
    blocksIn(
      await read([
        top,
        h1('Profile'),
        table(['**Sectors**', [bullet('Energy'), bullet('Water')]], ['**Aim**', 'Theft']),
      ]),
    ),
    [{ header: null, rows: { length: 2 } }],
  )
  t.match(mailText(await fault('tiles')), '7\nExploited flaws\nadded this week\n2\nPeer breaches')
  const inTwoRows = table([p('41%', { size: 24 }), p('3', { size: 24 })], ['Patched', 'Zero-days'])
  t.match(mailText(await read([top, h1('Figures'), inTwoRows])), '41%\nPatched\n3\nZero-days')
})

t.test('code keeps its indentation', async (t) => {
  const lines = ['detection:', '  selection:', '    - Image: a.exe', '', '  condition: selection']
  const cases = {
    'in a code font': lines.map((line) => p(line, { font: 'Consolas' })),
    'in the body’s font': lines,
    'in a box': table([lines.map((line) => p(line, { font: 'Courier New' }))]),
    'by indents': lines.map((line) => p(line.trim(), { font: 'Consolas', indent: 720 + line.search(/\S|$/) * 180 })),
  }
  for (const [name, code] of Object.entries(cases)) {
    t.equal(/<pre[^>]*>([^<]*)/.exec((await read([top, h1('Rule'), code, rule])).html)?.[1], lines.join('\n'), name)
  }
})

t.test('ticks and symbols say what they said', async (t) => {
  t.match(mailText(await fault('tick-first')), '\n☐ High ☐ Low')
  t.match(
    mailText(await read([top, lead, '✓ Patched', '✗ Exposed', '▼ 20% fewer'])),
    '✓ Patched\n✗ Exposed\n▼ 20% fewer',
  )
  t.match(
    mailText(await readFile(readFileSync(fixture('released/symbols.docx')))),
    /5\.1 → 5\.2.*Patched ✓ Exploited ✗ /,
  )
})

t.test('ratings differ in shape as well as colour, and a house colour is no rating', async (t) => {
  const inText = p([run('CRITICAL', { color: 'FF0000' }), ' or ', run('HIGH', { color: 'FFC000' }), ' today.'])
  const inCells = table(
    ['**Flaw**', '**Risk**'],
    ['One', cell(p('CRITICAL', { color: 'FFFFFF' }), { fill: 'C00000' })],
    ['Two', cell('HIGH', { fill: 'FFE0B2' })],
  )
  for (const body of [inText, inCells]) {
    const { html } = await read([top, p('Flaws', { style: 'Heading1', color: 'C00000' }), body])
    const shapeOf = (word) => new RegExp(`style="([^"]*)">${word}`).exec(html)[1].replace(/#\w{6}/g, '')
    t.match(shapeOf('CRITICAL'), /font-weight:700/)
    t.match(shapeOf('HIGH'), /border:2px solid/)
    t.notMatch(html, /<span[^>]*>Flaws/)
  }
})

t.test('a cropped picture is mailed without the part that was cut off', async (t) => {
  const draw = (inside, width) =>
    new Resvg(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="10">${inside}</svg>`).render()
  const halves = draw(
    '<rect width="20" height="10" fill="red"/><rect x="20" width="20" height="10" fill="blue"/>',
    40,
  ).asPng()
  const { pictures, briefing } = await read([top, p(picture('Map', 50_000))], {
    files: { 'word/media/picture.png': halves },
  })
  const content = Buffer.from(pictures[0].content)
  t.equal(content.readUInt32BE(16), 20, 'half as wide')
  const { pixels } = draw(
    `<image width="20" height="10" href="data:image/png;base64,${content.toString('base64')}"/>`,
    20,
  )
  t.same([...new Set(pixels.toString('hex').match(/.{8}/g))], ['0000ffff'], 'only blue')
  t.notMatch(briefing.warnings.join(), /picture/)

  const files = { 'word/media/picture.png': halves.subarray(0, 40) }
  const damaged = await read([top, rule, p(picture('One', 50_000)), p(picture('Two', 20_000))], { files })
  t.match(damaged, { pictures: { length: 0 }, briefing: { warnings: [/^2 pictures \(“One”, “Two”\) were left out/] } })
})

t.test('hidden text in boxes and styles', async (t) => {
  const white = p('Secret', { color: 'FFFFFF' })
  const shape = (fill) =>
    `<w:r><w:drawing><wp:anchor><a:graphic><a:graphicData><wps:wsp><wps:spPr>${fill}</wps:spPr><wps:txbx><w:txbxContent>${white}</w:txbxContent></wps:txbx></wps:wsp></a:graphicData></a:graphic></wp:anchor></w:drawing></w:r>`
  const styles =
    '<w:style w:type="paragraph" w:styleId="Note"><w:rPr><w:vanish/></w:rPr></w:style>' +
    '<w:style w:type="character" w:styleId="Off"><w:rPr><w:vanish w:val="0"/></w:rPr></w:style>'
  const cases = {
    'an old box': [p(textBox(white)), false],
    'a white box': [p(shape('<a:solidFill><a:schemeClr val="bg1"/></a:solidFill>')), false],
    'a box without a fill': [p(shape('<a:noFill/>')), false],
    'beside a box': [[p(textBox(rule)), white], false],
    'a dark box': [p(shape('<a:solidFill><a:srgbClr val="1F3864"/></a:solidFill>')), true],
    'a style that does not toggle': [p('Secret', { style: 'Note', runStyle: 'Off' }), false],
    'a style that toggles': [p('Secret', { style: 'Note', runStyle: 'Private' }), true],
    'body text in a contents style': [p('Secret', { style: 'TOC1' }), true],
  }
  for (const [name, [body, isShown]] of Object.entries(cases)) {
    t.equal((await read([top, lead, body], { styles })).html.includes('Secret'), isShown, name)
  }
})

t.test('a range means its last day and is still shown, and what is ambiguous is not guessed', async (t) => {
  t.match(await fault('date-range'), { briefing: { date: '2026-01-26' }, html: /January 20 to 26, 2026/ })
  t.match((await fault('date-two-digit')).briefing, { date: null, warnings: [/26\/12\/25 is ambiguous/] })
  const ranges = [
    '20–26 January 2026',
    '20th to 26th January 2026',
    'Jan 20 - 26, 2026',
    'December 29, 2025 – January 26, 2026',
    'Reporting period: from 29 December 2025 to 26 January 2026',
    '2026-01-20 to 2026-01-26',
  ]
  for (const range of ranges) {
    t.match(await read([title('Brief'), range, lead]), { briefing: { date: '2026-01-26' }, html: range }, range)
    t.match(
      (await read([title(`Weekly review, ${range}`), lead])).briefing,
      { date: '2026-01-26', title: range },
      `${range} in the title`,
    )
  }
  for (const typed of [
    'January26,2026',
    '26January2026',
    'Monday,January 26th,2026',
    '26 th January 2026',
    'the 26th day of January, 2026',
  ]) {
    t.equal((await read([title('Brief'), typed, lead])).briefing.date, '2026-01-26', typed)
  }
})

t.test('a marking counts wherever a firm puts it', async (t) => {
  for (const [name, tlp] of Object.entries({ 'tlp-picture': 'RED', 'tlp-label': 'RED', 'tlp-sign-off': 'AMBER' })) {
    t.equal((await fault(name)).briefing.tlp, tlp, name)
  }
  const properties = (values) => ({
    'docProps/custom.xml': strToU8(
      `<Properties>${Object.entries(values)
        .map(([name, value]) => `<property name="${name}"><v>${value}</v></property>`)
        .join('')}</Properties>`,
    ),
  })
  const cases = {
    'a picture’s name': [{ footer: [p(picture('').replace('name="Picture"', 'name="tlp_amber.png"'))] }, 'AMBER'],
    watermark: [
      { header: [p('<w:r><w:pict><v:shape><v:textpath string="TLP:GREEN"/></v:shape></w:pict></w:r>')] },
      'GREEN',
    ],
    'a property': [{ files: properties({ TLP: 'Amber' }) }, 'AMBER'],
    'a label that was taken off': [
      { files: properties({ MSIP_Label_1_Enabled: 'false', MSIP_Label_1_Name: 'TLP:RED' }) },
      null,
    ],
  }
  for (const [name, [more, tlp]] of Object.entries(cases))
    t.equal((await read([top, lead], more)).briefing.tlp, tlp, name)

  for (const text of [
    'Please handle the details below as TLP:AMBER at all times.',
    'The information in this report is shared under TLP:AMBER with members.',
    'Recipients may share TLP:AMBER information within their firm.',
    'This advisory is for clients. It is marked TLP:AMBER and may not be forwarded.',
    'Thank you. TLP:AMBER applies to this briefing.',
  ]) {
    t.equal(findTlp([text]).tlp, 'AMBER', text)
  }
  for (const text of [
    'This report says that a TLP:RED file leaked.',
    'The agency shared its notes under TLP:RED last year.',
  ]) {
    t.match(findTlp([text]), { tlp: null, warnings: { length: 1 } }, text)
  }
})

t.test('what only looks like a heading, a date or a marking', async (t) => {
  const rated = (text, color) => p(text, { bold: true, color })
  const stories = await read([
    top,
    h1('Headlines'),
    h2('Port halted'),
    rated('CRITICAL', 'FF0000'),
    rule,
    h2('Gateway flaw'),
    rated('HIGH', 'FFC000'),
    rule,
  ])
  t.match(stories.briefing.headlines, [
    { title: 'Port halted', content: /^CRITICAL/ },
    { title: 'Gateway flaw', content: /^HIGH/ },
  ])
  const report = [
    bold('1. SUMMARY', 14),
    bold('Table 1: Domains'),
    rule,
    bold('2. RISK', 14),
    bold('Banks'),
    rule,
    bold('3. ACTIONS', 14),
    '1. Block',
    '2. Reset',
  ]
  t.same(headingsIn(await read([top, report, 'Regards,', bold('Threat Desk'), 'London'])), [
    'h2 1. SUMMARY',
    'h2 2. RISK',
    'h3 Banks',
    'h2 3. ACTIONS',
  ])

  const timeline = [h1('Timeline'), table(['**Date**', '**Event**'], ['3 March 2026', 'First access'])]
  t.equal((await read([top, timeline])).briefing.date, '2026-12-14')
  t.equal((await read([title('Report'), timeline])).briefing.date, null)

  const steps = await read([
    top,
    h1('Steps'),
    table(
      ['**#**', '**Action**', '**State**'],
      [numbered(''), 'Isolate', cell('', { fill: 'FF0000' })],
      [numbered(''), 'Image', ''],
    ),
  ])
  t.match(mailText(steps), /1\. \| Isolate.*\n2\. \| Image/)
  t.match(steps.briefing.warnings, [/A colour was left out/])

  const markings = {
    'TLP: ☐ RED ☒ AMBER ☐ GREEN ☐ CLEAR': 'AMBER',
    '☐ TLP:RED ☐ TLP:AMBER ☒ TLP:CLEAR': 'CLEAR',
    'TLP:RED ☒ TLP:CLEAR ☐': 'RED',
    'Ce document est diffusé sous TLP:AMBRE.': 'AMBER',
    'The information above is TLP:GREEN and must not be posted.': 'GREEN',
    'This report was first issued as TLP:AMBER and is now released as TLP:CLEAR.': 'CLEAR',
  }
  for (const [text, tlp] of Object.entries(markings)) t.equal(findTlp([text]).tlp, tlp, text)
})

t.test('a table of 5,000 rows reads, and a document past the limit is refused', async (t) => {
  const rows = (count) =>
    `<w:tbl>${table(['192.0.2[.]1', clinic])
      .replace(/.*(<w:tr>.*)<\/w:tbl>/, '$1')
      .repeat(count)}</w:tbl>`
  t.equal(blocksIn(await read([top, h1('Indicators'), rows(5000)]))[0].rows.length, 5000)
  t.match(await read([`<w:p/>`.repeat(limits.wordParagraphs + 1)]), { refusal: /limit of 50,000 paragraphs/ })
})
