import t from 'tap'
import { bullet, h1, h2, h3, p, table } from '../support/word/markup.ts'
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

const headlines = [top, h1('Headlines')]
const news = [top, lead, h1('Other News')]

t.test('a headline that is not set like the others', (t) =>
  eachReadsAs(
    t,
    headlines,
    { headlines: twoStories() },
    {
      'without bold': [bold(gateway), session, freight, phones],
      'the first without its style': [gateway, session, h2(freight), phones],
      'numbered, without bold': [bold(`1. ${gateway}`), session, `2. ${freight}`, phones],
      'a level too low': [h2(gateway), session, h3(freight), phones],
      'a level too high': [h2(gateway), session, h1(freight), phones],
    },
  ),
)

t.test('a line inside a story is no headline', (t) =>
  eachReadsAs(
    t,
    headlines,
    { headlines: twoStories() },
    {
      'a field': [bold(gateway), session, 'Threat actor: Grey Heron and its affiliates', rule, bold(freight), phones],
      'a subheading': [h2(gateway), session, h3('How the attack was carried out'), rule, h2(freight), phones],
      'above a list': [
        bold(gateway),
        session,
        'Take these steps before the weekend',
        bullet(rule),
        bold(freight),
        phones,
      ],
      'unlike spaced ones': [
        bold(gateway),
        session,
        'Patch it before the weekend comes',
        rule,
        '',
        bold(freight),
        phones,
      ],
      'a byline': [gateway, 'The Ledger | Europe | By Sam Ortiz', session, freight, 'Wire | Asia | By Jo Lee', phones],
    },
  ),
)

t.test('a headline may open like a label, a source or a number', async (t) => {
  const titles = [
    'Who is behind the leaks?',
    'What we know about the hack',
    'Full report on the breach is published',
    'A. P. Orsmere is hit',
    'Thieves rob Orsmere Ltd.',
  ]
  for (const title of titles) {
    await eachReadsAs(
      t,
      headlines,
      { headlines: [{ title, date: null, content_has: [session] }] },
      {
        [title]: [h2(title), session],
        [`${title} as a lead-in`]: `**${title}** – ${session}`,
      },
    )
  }
})

t.test('categories that are not headings', (t) =>
  eachReadsAs(
    t,
    news,
    { other_news: { Crime: [clinic, police], Policy: [rule] } },
    {
      'in brackets': [bullet(`[Crime] ${clinic}`), bullet(`[Policy] ${rule}`), bullet(`**[Crime]** ${police}`)],
      'before a colon or a dash': [`Crime: ${clinic}`, `Crime - ${police}`, `Policy – ${rule}`],
      'behind a label': ['**Category:** Crime', bullet(clinic), bullet(police), '**Category:** Policy', bullet(rule)],
      'without its style': [h2('Crime'), bullet(clinic), bullet(police), 'Policy', bullet(rule)],
      'lettered above numbers': [bold('A. Crime'), `(1) ${clinic}`, `(2) ${police}`, bold('B. Policy'), `(1) ${rule}`],
    },
  ),
)

t.test('what is neither a category nor an item', (t) =>
  eachReadsAs(
    t,
    news,
    { other_news: { General: [clinic, police] } },
    {
      'ratings in brackets': [bullet(`[High] ${clinic}`), bullet(`[Low] ${police}`)],
      'an address behind its own bullet': [bullet(clinic), bullet('https://a.example/1'), bullet(police)],
      'a typed bullet further in': [
        p(`o\t${clinic}`, { indent: 720 }),
        p(`§\t${rule}`, { indent: 1440 }),
        p(`o\t${police}`, { indent: 720 }),
      ],
      'code that is announced': [
        `${clinic} Search for:`,
        ['Events', '| take 5'].map((line) => p(line, { font: 'Consolas' })),
        police,
      ],
    },
  ),
)

t.test('a header row without bold is no item', (t) =>
  eachReadsAs(
    t,
    news,
    { other_news: { General: ['Grey Heron'] } },
    {
      'one word each': table(['Group', 'Victims'], ['Grey Heron', '12']),
      'two words each': table(['Threat Actor', 'Main Target'], ['Grey Heron', 'Banks']),
      'with a remark': table(['Malware family', 'Hash (SHA-256)'], ['Grey Heron', 'None yet']),
    },
  ),
)

t.test('closing words are told from a last item', async (t) => {
  await eachReadsAs(
    t,
    [news, clinic, police],
    { other_news: { General: [clinic, police] } },
    {
      formal: ['Very respectfully,', 'Dana Reyes'],
      friendly: 'Have a wonderful weekend.',
      inviting: 'Please do not hesitate to contact us.',
    },
  )
  for (const item of ['Copyright notices are the newest lure.', 'Notify the help desk', 'Cheers Brewing was robbed.']) {
    await eachReadsAs(t, [news, clinic], { other_news: { General: [clinic, item] } }, { [item]: item })
  }
})

t.test('a dateline in brackets dates its story', (t) =>
  eachReadsAs(
    t,
    headlines,
    { headlines: twoStories('2026-12-13', '2026-12-12') },
    {
      'under a source or not': [
        h2(gateway),
        `(Wire, 13 Dec 2026) ${session}`,
        h2(freight),
        'https://a.example/1',
        `[Wire, Dec 12] ${phones}`,
      ],
    },
  ),
)
