// Five invented briefings, each by an analyst with other habits, and the manifest entry that each should match.
import { wordFile } from './file.ts'
import {
  bullet,
  cell,
  control,
  field,
  h1,
  h2,
  noteMark,
  numbered,
  p,
  picture,
  run,
  table,
  textBox,
  title,
} from './markup.ts'

const story = (title, date, ...phrases) => ({ title, date, content_has: phrases })
const bold = (text, size = undefined) => p(text, { bold: true, size })

const forms = {
  about: 'a corporate template: cover page, contents, content controls, and a form for each story',
  file: wordFile(
    [
      [p(picture('Logo')), title('Threat Intelligence Summary')],
      table(['**Reporting period**', '4 to 6 September 2026'], ['**Date of issue**', control(p('7 September 2026'))]),
      [p('1. Key Developments\t2', { style: 'TOC1' }), h1('Executive Summary'), 'Two matters need action this week.'],
      h1('1. Key Developments'),
      table(
        ['**Headline**', 'Badge readers accept a default key'],
        ['**Date**', '05-Sep-2026'],
        ['**Summary**', 'The key is printed in the manual.'],
      ),
      '',
      table(
        ['**Headline**', 'Courier’s tracking site leaks addresses'],
        ['**Summary**', 'Parcel numbers could be guessed.'],
        ['**Source**', '[[Notice|https://courier.example/notice]]'],
      ),
      h1('2. Additional Reporting'),
      table(
        ['**Category**', '**Item**'],
        ['Policy', 'A reporting rule starts in October.'],
        ['', 'Insurers must list their suppliers.'],
        ['Crime', 'A forum’s owner was arrested.'],
      ),
      [
        h1('3. Technical Annex'),
        h2('3.1 Indicators'),
        table(['**Type**', '**Value**'], ['Domain', 'parcel-help[.]example']),
      ],
      [h1('Disclaimer'), 'Compiled from open sources.'],
    ],
    { footer: [p(['TLP:GREEN\tPage ', field('PAGE', run('1'))])] },
  ),
  date: '2026-09-07',
  tlp: 'GREEN',
  headlines: [
    story('Badge readers accept a default key', '2026-09-05', 'printed in the manual'),
    story('Courier’s tracking site leaks addresses', null, 'could be guessed'),
  ],
  other_news: { Policy: ['starts in October', 'list their suppliers'], Crime: ['was arrested'] },
  technical_intelligence: { Indicators: ['parcel-help[.]example'] },
  links: [{ text: 'Notice', url: 'https://courier.example/notice' }],
  must_contain: ['Two matters need action', 'Compiled from open sources'],
  once: ['Key Developments'],
}

const mail = {
  about: 'a plain mail pasted in: a typewriter’s font, wrapped lines, typed rules and a table made with tabs',
  file: wordFile(
    [
      ...['MORNING THREAT BRIEF - 12 JAN 2027', '', 'HEADLINES', '---------'],
      ...[
        '1) Print servers are being wiped (Jan 11)',
        'The wiper spreads through a shared driver folder and',
        'leaves no note. https://labs.example/wiper',
        '',
      ],
      ...['2) Airline resets loyalty passwords', 'Reused passwords opened 9,000 accounts.', ''],
      ...[
        'OTHER NEWS',
        '----------',
        '[Fraud]',
        '* Fake toll notices are being sent by text in',
        'three provinces.',
        '* A mule ring was broken up.',
        '',
      ],
      ...[
        'TECHNICAL',
        '---------',
        'Patches:',
        'CVE\tProduct\tCVSS',
        'CVE-2027-70001\tSpoolwright\t9.1',
        '',
        'Regards,',
        'The duty desk',
      ],
    ].map((line) => p(run(line, { font: 'Courier New' }))),
  ),
  headlines: [
    story('Print servers are being wiped', '2027-01-11', 'driver folder and leaves no note'),
    story('Airline resets loyalty passwords', null, '9,000 accounts'),
  ],
  date: '2027-01-12',
  other_news: { Fraud: ['by text in three provinces', 'mule ring'] },
  technical_intelligence: { Patches: ['CVE-2027-70001 | Spoolwright | 9.1'] },
  links: ['https://labs.example/wiper', 'https://www.cve.org/CVERecord?id=CVE-2027-70001'],
  must_contain: ['The duty desk'],
}

const kicker = (text) => p(text, { bold: true, size: 8, color: 'C00000' })
const band = (text) => [cell(p(text, { bold: true, size: 15, color: 'FFFFFF' }), { span: 2, fill: '12263A' })]
const magazine = {
  about: 'a designed newsletter: bands, pictures beside stories, a topic above each headline and columns',
  file: wordFile(
    [
      table(
        [cell([bold('Security News Roundup', 24), 'No. 88 · Tuesday 2nd March 2027 · TLP:CLEAR'], { span: 2 })],
        band('🔥 Top Stories'),
        [
          p(picture('A lock')),
          [
            kicker('IDENTITY'),
            bold('Passkey prompts are being faked', 13),
            '__The Ledger, 1 March 2027__',
            'The page falls back to a password.',
          ],
        ],
        [
          p(picture('A ship')),
          [
            kicker('SHIPPING'),
            bold('Port cranes lose their network', 13),
            p(['Loading stopped for a day.', noteMark(1)]),
          ],
        ],
        band('Quick Hits'),
        ['**Ransomware**', '**Cloud**'],
        ['A dairy paid nothing and restored.', 'Snapshots were left open to all.'],
        ['A leak site has gone quiet.', ''],
      ),
      p(textBox('You are receiving this because you asked for it.')),
    ],
    { notes: ['[[Port notice|https://port.example/notice]]'] },
  ),
  date: '2027-03-02',
  tlp: 'CLEAR',
  headlines: [
    story('Passkey prompts are being faked', '2027-03-01', 'falls back to a password'),
    story('Port cranes lose their network', null, 'SHIPPING', 'stopped for a day'),
  ],
  other_news: { Ransomware: ['A dairy', 'gone quiet'], Cloud: ['Snapshots'] },
  technical_intelligence: {},
  links: [{ text: 'Port notice', url: 'https://port.example/notice' }],
  must_contain: ['No. 88', 'because you asked for it'],
}

const outline = {
  about: 'one numbered list, three levels deep, with the technical section first and the date in the page header',
  file: wordFile(
    [
      bold('Daily notes'),
      [
        numbered('**For the SOC**'),
        numbered('Hunting', 1),
        numbered('Look for new mail rules.', 2),
        numbered('Check the proxy for 198.51.100[.]7.', 2),
      ],
      [
        numbered('**Main stories**'),
        numbered('Payroll files taken from a school board – Apr 19', 1),
        numbered('Staff are being offered monitoring.', 2),
      ],
      [numbered('Is the Tern botnet back? – Apr 20', 1), numbered('Scanning has tripled.', 2)],
      [numbered('**Elsewhere**'), numbered('Research', 1), numbered('Smart meters can be told apart by radio.', 2)],
    ],
    { header: ['Cipher\tWed 21/04/2027'] },
  ),
  date: '2027-04-21',
  tlp: null,
  headlines: [
    story('Payroll files taken from a school board', '2027-04-19', 'offered monitoring'),
    story('Is the Tern botnet back?', '2027-04-20', 'has tripled'),
  ],
  other_news: { Research: ['Smart meters'] },
  technical_intelligence: { Hunting: ['new mail rules', '198.51.100[.]7'] },
  must_not_link: ['198.51.100'],
}

const code = (line) => p(run(line, { font: 'Consolas' }))
const markdown = {
  about: 'Markdown pasted from a wiki, with run-in categories, a listing, and no heading above the stories',
  file: wordFile([
    ...[
      '# Threat brief for 2027-05-10',
      '### Build cache poisoning hits three projects',
      'See [the write-up](https://blog.example/cache) for the list.',
    ].map((line) => p(run(line))),
    ...['### Hotel booking messages carry a stealer', 'They come from real accounts.', '## In brief'].map((line) =>
      p(run(line)),
    ),
    ...[
      '**Malware:** A loader now hides in fonts.',
      '**Law enforcement:** Two sellers were extradited.',
      '## Technical notes',
      '### Detection',
    ].map((line) => p(run(line))),
    ['rule CachePoison {', '  strings: $a = "restore-keys"', '  condition: $a', '}'].map(code),
    bullet('Pin each action to a commit.'),
  ]),
  date: '2027-05-10',
  headlines: [
    story('Build cache poisoning hits three projects', null, 'See the write-up for the list'),
    story('Hotel booking messages carry a stealer', null, 'real accounts'),
  ],
  other_news: { Malware: ['hides in fonts'], 'Law enforcement': ['extradited'] },
  technical_intelligence: { Detection: ['rule CachePoison { strings', 'Pin each action'] },
  links: [{ text: 'the write-up', url: 'https://blog.example/cache' }],
  must_not_contain: ['**', '##'],
}

export const fiveBriefings = [forms, mail, magazine, outline, markdown]
