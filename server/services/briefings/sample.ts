import type { IRunOptions, Paragraph, ParagraphChild } from 'docx'
import { longDate } from '../../../client/shared/dates.ts'

/** Words, or a link's words and its address. */
type Phrase = string | [words: string, address: string]

const stories: { title: string; paragraphs: Phrase[][] }[] = [
  {
    title: 'Attackers exploit a sign-in bypass in Examplia Gateway',
    paragraphs: [
      ['A flaw in the gateway’s management page lets anyone who can reach it open an administrator’s session.'],
      [
        'Upgrade to 5.2.1, and look for accounts that you did not create. ',
        ['Vendor advisory', 'https://example.com/advisories/gateway'],
      ],
    ],
  },
  {
    title: 'Ransomware stops deliveries at Sample Freight',
    paragraphs: [
      [
        'The carrier is booking by telephone while it restores its dispatch systems. The intruders used a contractor’s password. ',
        ['Company statement', 'https://example.org/statement'],
      ],
    ],
  },
]

const otherNews: Record<string, Phrase[][]> = {
  'Data Breaches': [
    [
      'Placeholder Health is writing to 48,000 patients after a mailbox was broken into. ',
      ['Notice', 'https://example.net/notice'],
    ],
    ['A storage bucket at Mockup Retail exposed two years of invoices.'],
  ],
  Policy: [['A draft rule would give hosting firms two days to report an outage caused by an attack.']],
}

const vulnerabilities = [
  ['Product', 'Flaw', 'CVSS', 'Fixed in'],
  ['Examplia Gateway', 'Sign-in bypass, exploited', '9.8', '5.2.1'],
  ['Specimen Backup', 'Privilege escalation', '7.8', '11.4'],
]

const indicators = [['Gateway scanning: 203.0.113[.]24'], ['Ransomware download: hxxps://updates[.]example/agent.msi']]
const font = 'Calibri'
const columnWidths = [2600, 3800, 1200, 1400]

/** An invented briefing, for an analyst to type over. */
export async function sampleBriefing(day: string): Promise<Buffer> {
  const docx = await import('docx')
  const phrase = (part: Phrase): ParagraphChild =>
    typeof part === 'string'
      ? new docx.TextRun(part)
      : new docx.ExternalHyperlink({
          link: part[1],
          children: [new docx.TextRun({ text: part[0], style: 'Hyperlink' })],
        })
  const paragraph = (parts: Phrase[]): Paragraph => new docx.Paragraph({ children: parts.map(phrase) })
  const bullet = (parts: Phrase[]): Paragraph =>
    new docx.Paragraph({ children: parts.map(phrase), bullet: { level: 0 } })
  const styled = (style: string, text: string): Paragraph => new docx.Paragraph({ style, text })
  const line = (run: IRunOptions): Paragraph => new docx.Paragraph({ children: [new docx.TextRun(run)] })
  const dateLine = (): Paragraph => line({ text: longDate(day), italics: true, color: '5B6472' })

  const rows = vulnerabilities.map((cells, index) => {
    const shading = index === 0 ? { fill: 'E4EAF2' } : undefined
    const children = cells.map((text) => new docx.TableCell({ shading, children: [line({ text, bold: index === 0 })] }))
    return new docx.TableRow({ tableHeader: index === 0, children })
  })
  const children = [
    styled('Title', 'Daily Threat Intelligence Briefing'),
    dateLine(),
    paragraph([
      'This is a sample: every company, flaw and address in it is invented. Type over it, and keep the headings.',
    ]),
    styled('Heading1', 'Headlines'),
    ...stories.flatMap(({ title, paragraphs }) => [
      styled('Heading2', title),
      dateLine(),
      ...paragraphs.map(paragraph),
    ]),
    styled('Heading1', 'Other News'),
    ...Object.entries(otherNews).flatMap(([category, items]) => [styled('Heading2', category), ...items.map(bullet)]),
    styled('Heading1', 'Technical Intelligence'),
    styled('Heading2', 'Vulnerabilities'),
    new docx.Table({
      rows,
      columnWidths,
      width: { size: 9000, type: 'dxa' },
      margins: { top: 80, left: 120, right: 120 },
    }),
    styled('Heading2', 'Indicators of Compromise'),
    ...indicators.map(bullet),
    paragraph(['That is all for today. Reply to this message with questions or sightings.']),
  ]

  const heading = (points: number, before: number): object => ({
    run: { font, size: points * 2, bold: true, color: '12263A' },
    paragraph: { keepNext: true, spacing: { before, after: 80 } },
  })
  const marking = new docx.Paragraph({
    alignment: 'right',
    children: [new docx.TextRun({ text: 'TLP:CLEAR', bold: true })],
  })
  const document = new docx.Document({
    creator: 'Cipher',
    styles: {
      default: {
        document: { run: { font, size: 22 }, paragraph: { spacing: { after: 100 } } },
        title: heading(24, 0),
        heading1: heading(16, 320),
        heading2: heading(12, 200),
      },
    },
    sections: [{ headers: { default: new docx.Header({ children: [marking] }) }, children }],
  })
  return docx.Packer.toBuffer(document)
}
