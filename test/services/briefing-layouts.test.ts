import t from 'tap'
import { faultsIn, read } from '../support/reading.ts'
import { wordFile } from '../support/word/file.ts'
import { bullet, cell, h1, h2, h3, numbered, p, picture, run, table, textBox, title } from '../support/word/markup.ts'

const [gateway, freight] = ['Gateway flaw is under attack', 'Ransomware stops a freight firm']
const [session, phones] = ['Anyone can open a session on it.', 'Bookings are taken by telephone.']
const [clinic, police, rule] = [
  'A clinic lost patient records.',
  'Police seized forty servers.',
  'A rule is out for comment.',
]
const bold = (text, size = undefined) => p(text, { bold: true, size })
const top = [title('Daily Brief'), '14 December 2026']
const lead = [h1('Headlines'), h2(gateway), session]

const twoStories = (first = null, second = null) => [
  { title: gateway, date: first, content_has: [session] },
  { title: freight, date: second, content_has: [phones] },
]

/** Each of a table's layouts is put after `opening`, and must read as `expected`. */
async function eachReadsAs(t, opening, expected, layouts) {
  for (const [name, body] of Object.entries(layouts))
    t.same(await faultsIn(wordFile([opening, body]), expected), [], name)
}

t.test('stories', (t) =>
  eachReadsAs(
    t,
    [top, h1('Headlines')],
    { headlines: twoStories() },
    {
      'no formatting': [gateway, session, freight, phones],
      italics: [`__${gateway}__`, session, `__${freight}__`, phones],
      'linked titles': [`[[${gateway}|https://a.example]]`, session, `[[${freight}|https://b.example]]`, phones],
      'linked lead-ins': [
        `[[${gateway}|https://a.example]] – ${session}`,
        rule,
        `[[${freight}|https://b.example]] – ${phones}`,
      ],
      'plain bullets': [bullet(`${gateway} – ${session}`), bullet(`${freight}: ${phones}`)],
      'keycap numbers': [`1️⃣ **${gateway}**`, session, `2️⃣ **${freight}**`, phones],
      fields: [`**Title:** ${gateway}`, `**Summary:** ${session}`, `**Title:** ${freight}`, `**Summary:** ${phones}`],
      'labels in bold': [bold(gateway), bold('What we are seeing'), session, bold('Patch now!'), bold(freight), phones],
      'labels by style': [h2(gateway), h3('Why it matters'), session, h2(freight), h3('Technical Analysis'), phones],
      'a standfirst': [
        bold(gateway, 13),
        bold('Vendor urges its customers to patch'),
        session,
        bold(freight, 13),
        phones,
      ],
      'a quotation pasted larger': [
        bold(gateway),
        session + session,
        p('“We are looking”', { size: 14 }),
        bold(freight),
        phones,
      ],
      'a story left in the heading’s style': [
        h2(gateway),
        p(session, { style: 'Heading2', bold: 0, size: 11 }),
        h2(freight),
        phones,
      ],
      'a side box': [h2(gateway), p([session, textBox(bold('Analyst note'), rule)]), h2(freight), phones],
      'a sidebar': [
        table([
          [bold(gateway), session, bold(freight), phones],
          [bold('At a glance'), bullet(rule)],
        ]),
      ],
      'side by side': [table([bold(gateway), bold(freight)], [session, phones])],
      'beside pictures': [
        table([p(picture('Lock')), [h2(gateway), session]], [p(picture('Ship')), [h2(freight), phones]]),
      ],
      'one cell of a table': [
        table(['**#**', '**Story**'], ['1', [bold(gateway), session]], ['2', `**${freight}** – ${phones}`]),
      ],
    },
  ),
)

t.test('the dates of stories', (t) =>
  eachReadsAs(
    t,
    [top, h1('Headlines')],
    { headlines: twoStories('2026-12-13', '2026-12-12') },
    {
      'a left column': [table(['13 Dec', [bold(gateway), session]], ['12 Dec', [bold(freight), phones]])],
      'a column of data': [
        table(['**Date**', '**Headline**', '**Summary**'], ['13 Dec', gateway, session], ['12 Dec', freight, phones]),
      ],
      bylines: [
        h2(gateway),
        'The Ledger, December 13, 2026',
        session,
        h2(freight),
        'Published 12 Dec 2026 by the Wire',
        phones,
      ],
      'bylines above': ['13 Dec 2026 | The Ledger', h2(gateway), session, '12 Dec 2026 | Wire', h2(freight), phones],
      'source lines': [
        h2(gateway),
        session,
        'Source: Ledger, 13 December',
        h2(freight),
        phones,
        'Source: Wire (12 Dec)',
      ],
      datelines: [h2(gateway), `(Dec. 13) ${session}`, h2(freight), `__12 Dec.__ ${phones}`],
      'facts in a table': [
        h2(gateway),
        table(['Severity', 'High'], ['Date', '13 Dec']),
        session,
        h2(`${freight} | 12 Dec`),
        phones,
      ],
      'days as headings': [
        h2('Sunday 13 December'),
        h3(gateway),
        session,
        h2('Saturday 12 December'),
        h3(freight),
        phones,
      ],
      'numbers without a year': [h2(`${gateway} (12/13)`), session, h2(freight), '12/12', phones],
    },
  ),
)

t.test('categories', (t) =>
  eachReadsAs(
    t,
    [top, lead, h1('Other News')],
    { other_news: { Crime: [clinic, police], Policy: [rule] } },
    {
      'no formatting': ['Crime', clinic, police, '', 'Policy', rule],
      'typed numbers': ['2.1 Crime', `a) ${clinic}`, `b) ${police}`, '2.2 Policy', `a) ${rule}`],
      'numbers over bullets': [numbered('Crime'), bullet(clinic), bullet(police), numbered('Policy'), bullet(rule)],
      'bold bullets': [bullet('**Crime**'), bullet(clinic), bullet(police), bullet('**Policy**'), bullet(rule)],
      ornaments: [h2('— Crime —'), bullet(clinic), bullet(police), h2('[Policy]'), bullet(rule)],
      'one paragraph': [['Crime:', `- ${clinic}`, `- ${police}`, 'Policy:', `- ${rule}`].join('\n')],
      'items on lines': [h2('Crime'), `${clinic}\n${police}`, h2('Policy'), rule],
      'items with titles': [
        bold('Crime'),
        bold('Clinic is robbed'),
        clinic,
        bold('Police act'),
        police,
        bold('Policy'),
        bold('New rule'),
        rule,
      ],
      'items of two paragraphs': [
        h2('Crime'),
        `**Theft.** ${clinic}`,
        phones,
        `**Raid.** ${police}`,
        h2('Policy'),
        rule,
      ],
      'links below items': [
        h2('Crime'),
        bullet(clinic),
        '[[Notice|https://a.example]]',
        bullet(police),
        h2('Policy'),
        rule,
      ],
      'links above items': [
        h2('Crime'),
        '[[Theft|https://a.example]]',
        clinic,
        '[[Raid|https://b.example]]',
        police,
        h2('Policy'),
        rule,
      ],
      'a box beside an item': [
        h2('Crime'),
        bullet([clinic, textBox(bold('Did you know?'), phones)]),
        bullet(police),
        h2('Policy'),
        rule,
      ],
      'run in': [`**Crime:** ${clinic}`, `**Crime:** ${police}`, `**Policy:** ${rule}`],
      'merged cells': [
        table(
          [cell('**Crime**', { merge: 'restart' }), clinic],
          [cell('', { merge: 'continue' }), police],
          ['**Policy**', rule],
        ),
      ],
      'bullets in cells': [h2('Crime'), table(['•', clinic], ['•', police]), h2('Policy'), table(['•', rule])],
      'a signature': [h2('Crime'), clinic, police, h2('Policy'), rule, '', 'Tomorrow’s edition will be late.', '— Sam'],
    },
  ),
)

t.test('lead-ins that name firms are not categories', (t) =>
  eachReadsAs(
    t,
    [top, lead, h1('Other News')],
    { other_news: { General: [clinic, police] } },
    {
      bullets: [bullet(`**Pellam Health:** ${clinic}`), bullet(`**Operation Tern:** ${police}`)],
    },
  ),
)

t.test('sections', (t) => {
  const stories = [h2(gateway), session, h2(freight), phones]
  const rest = (news, technical) => [
    h1(news),
    h2('Crime'),
    bullet(clinic),
    h1(technical),
    h2('IOCs'),
    bullet('192.0.2[.]1'),
  ]
  const usual = rest('Other News', 'Technical Intelligence')
  const expected = {
    date: '2026-12-14',
    headlines: twoStories(),
    other_news: { Crime: [clinic] },
    technical_intelligence: { IOCs: ['192.0.2[.]1'] },
  }
  return eachReadsAs(t, [], expected, {
    'names of the analyst’s own': [top, h1('Over Coffee'), stories, rest('Other News', 'Night Shift')],
    'no heading above the stories': [top, stories, usual],
    'spaced capitals': [top, h1('H E A D L I N E S'), stories, usual],
    French: [
      title('Bulletin'),
      'Lundi 14 décembre 2026',
      h1('À la une'),
      stories,
      rest('En bref', 'Renseignements techniques'),
    ],
    'a title like a section’s name': [
      bold('Security News Roundup', 24),
      '14 December 2026',
      h1('Top Stories'),
      stories,
      usual,
    ],
    'other sections between': [top, h1('Summary'), rule, h1('Headlines'), stories, h1('Events'), bullet(rule), usual],
    'a label like a section’s name': [
      top,
      bold('Headlines'),
      bold(gateway),
      bold('Technical details'),
      session,
      bold(freight),
      phones,
      ['Other News', 'Crime'].map((name) => bold(name)),
      clinic,
      bold('Tech Intel'),
      bold('IOCs'),
      '192.0.2[.]1',
    ],
    'in the section’s name': [
      top,
      h1('Headlines'),
      stories,
      h1('Other News: Crime'),
      clinic,
      h1('IOCs'),
      '192.0.2[.]1',
    ],
    'all bullets': [
      top,
      bullet('Headlines'),
      bullet(gateway, 1),
      bullet(session, 2),
      bullet(freight, 1),
      bullet(phones, 2),
      bullet('Other News'),
      bullet('Crime', 1),
      bullet(clinic, 2),
      bullet('Technical Intelligence'),
      bullet('IOCs', 1),
      bullet('192.0.2[.]1', 2),
    ],
  })
})

t.test('a document that is no briefing keeps its text, and is held', async (t) => {
  const { briefing, needsLayoutCheck, html } = await read([
    title('Design'),
    h1('Goals'),
    rule,
    h1('Technical Details'),
    p(run('# of users: **40**')),
  ])
  t.ok(needsLayoutCheck)
  t.match(briefing, { headlines: { length: 0 }, warnings: [/No date/, /No Headlines/] })
  t.match(html, '# of users: **40**')
})

t.test('the page header and footer are small print, less what the mail says already', async (t) => {
  const margins = { header: ['Cipher Threat Desk\tTLP:CLEAR'], footer: ['© 2026 Cipher | Page 1 of 3'] }
  const { briefing } = await read([top, lead, 'Regards,', 'The Cipher Threat Desk team'], margins)
  const blocks = [{ type: 'paragraph', spans: [{ text: '© 2026 Cipher' }] }]
  t.same(briefing.sections.at(-1), {
    kind: 'text',
    title: null,
    groups: [{ title: null, date: null, blocks }],
    isSmallPrint: true,
  })
})
