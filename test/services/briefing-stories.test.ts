import t from 'tap'
import { bullet, h1, h2, h3, p, picture, table, textBox } from '../support/word/markup.ts'
import { bold, eachReadsAs, freight, gateway, phones, rule, session, top, twoStories } from '../support/word/phrases.ts'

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
      'numbers in brackets': [bold(`[1] ${gateway}`), session, bold(`[2] ${freight}`), phones],
      'plain titles over bylines': [gateway, 'By Dana Reyes', session, freight, '__The Ledger__', phones],
      'facts in capitals or colour': [
        bold(gateway),
        'SEVERITY: HIGH',
        session,
        p('Action required: patch before Friday', { bold: true, color: 'FF0000' }),
        bold(freight),
        phones,
      ],
      'a timeline': [
        h2(gateway),
        bullet('2 October 2026: first use'),
        bullet('5 December 2026: fix'),
        session,
        h2(freight),
        phones,
      ],
      'a column of ratings': [table(['High', bold(gateway), session], ['Medium', bold(freight), phones])],
      'counted above': [bold('Headline #1'), bold(gateway), session, bold('Headline #2'), bold(freight), phones],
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
      'bylines under plain titles': [
        gateway,
        'The Ledger, 13 December 2026',
        session,
        freight,
        'Wire | 12 Dec',
        phones,
      ],
      'bylines in words': [
        h2(gateway),
        'By Dana Reyes on 13 December',
        session,
        h2(freight),
        'Sam / 12 Dec / Health',
        phones,
      ],
      'outside the sentences': [
        h2(gateway),
        `LONDON, Dec 13 (Wire) - ${session}`,
        h2(freight),
        `${phones} (12 December 2026)`,
      ],
      'among other facts': [
        h2(gateway),
        'Date: 13 Dec 2026   Severity: High',
        session,
        h2(freight),
        ['Source: Wire', 'Severity: Low', 'Sector: Freight', 'Date: 12 Dec'],
        phones,
      ],
      'before the source': [
        h2(gateway),
        session,
        session,
        session,
        '13 Dec',
        'Source: Wire',
        h2(freight),
        'Reported by the Post on 12 December',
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
