import t from 'tap'
import { read } from '../support/reading.ts'
import { bullet, cell, h1, h2, h3, numbered, p, run, table, textBox, title } from '../support/word/markup.ts'
import {
  bold,
  clinic,
  eachReadsAs,
  freight,
  gateway,
  lead,
  phones,
  police,
  rule,
  session,
  top,
  twoStories,
} from '../support/word/phrases.ts'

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
      'letters over numbers': [bold('A. Crime'), `1. ${clinic}`, `2. ${police}`, bold('B. Policy'), `3. ${rule}`],
      'an introduction': [
        'Smaller stories of the day.',
        h2('Crime'),
        bullet(clinic),
        bullet(police),
        h2('Policy'),
        bullet(rule),
      ],
      'words that lead in': ['Also today:', bold('Crime'), clinic, police, bold('Policy'), rule],
      descriptions: [h2('Crime'), '__Thefts and arrests__', bullet(clinic), bullet(police), h2('Policy'), rule],
      'dates and remarks': [
        h2('Crime'),
        clinic,
        '13 December 2026',
        police,
        '**Why it matters:** fewer floods.',
        h2('Policy'),
        rule,
      ],
      'titles over bullets': [
        h2('Crime'),
        h3('Clinic is robbed through its supplier'),
        bullet(clinic),
        bullet(phones),
        h3('CVE-2026-70112'),
        bullet(police),
        bullet(session),
        h2('Policy'),
        rule,
      ],
      'a plain column of topics': [
        table(
          ['Area', 'What happened', 'Source'],
          ['Crime', clinic, 'Wire'],
          ['Crime', police, 'Post'],
          ['Policy', rule, 'Wire'],
        ),
      ],
      'plain topics beside lists': [table(['Crime', [bullet(clinic), bullet(police)]], ['Policy', bullet(rule)])],
      'a closing line': [h2('Crime'), clinic, police, h2('Policy'), rule, 'That wraps up the day.'],
      'a closing dash': ['Crime –', bullet(clinic), bullet(police), 'Policy –', bullet(rule)],
      'behind a tab': [`**Crime**\t${clinic}`, `\t${police}`, `**Policy**\t${rule}`],
      'a table with a title and a note': [
        h2('Crime'),
        h3('Thefts and arrests of the past day'),
        table(['Item', 'Source'], [clinic, 'Wire'], [police, 'Post']),
        'Note: none is confirmed.',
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

t.test('an item above the categories is no introduction', (t) =>
  eachReadsAs(
    t,
    [top, lead, h1('Other News')],
    { other_news: { General: [clinic], Policy: [rule] } },
    {
      paragraph: [clinic, h2('Policy'), bullet(rule)],
    },
  ),
)

t.test('a category may be named like a section', (t) =>
  eachReadsAs(
    t,
    top,
    { other_news: { 'Tech Updates': [rule] }, technical_intelligence: { General: [session] } },
    {
      'below capitals': [
        bold('OTHER NEWS'),
        bold('Tech Updates'),
        bullet(rule),
        bold('TECHNICAL INTELLIGENCE'),
        bullet(session),
      ],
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
    'no usual name': [top, h1('Top of the Day'), stories, rest('Around the Industry', 'For the Curious Defender')],
    'capitals over bold': [
      top,
      ['HEADLINES', gateway].map((name) => bold(name)),
      session,
      bold(freight),
      phones,
      bold('OTHER NEWS'),
      bold('Crime'),
      clinic,
      bold('HUNTING AND DETECTION'),
      bold('IOCs'),
      '192.0.2[.]1',
      bold('LOOKING AHEAD'),
      rule,
    ],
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
