import { loadConfig } from '../../server/config.ts'
import { briefingMail } from '../../server/mail/templates/briefing.tsx'
import { confirmationMail } from '../../server/mail/templates/confirmation.tsx'
import { digestMail } from '../../server/mail/templates/digest.tsx'
import { enquiryMail } from '../../server/mail/templates/enquiry.tsx'
import { manageLinkMail } from '../../server/mail/templates/manage-link.tsx'
import { noticeMail } from '../../server/mail/templates/notice.tsx'
import { postMail } from '../../server/mail/templates/post.tsx'
import { privacyLinkMail } from '../../server/mail/templates/privacy-link.tsx'
import { replyMail } from '../../server/mail/templates/reply.tsx'
import { temporaryFolder } from './folders.ts'

export const config = loadConfig(temporaryFolder(), {
  CIPHER_BASE_URL: 'https://cipher.example',
  CIPHER_POSTAL_ADDRESS: '1 Example Street, Suite 400, Toronto ON M5H 0A0, Canada',
})

export const token = '0123456789abcdef0123456789abcdef'
export const hash = '9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08'
const longUrl = `https://research.example.org/Reports/${hash}?id=4471&lang=en#key-findings`

const spans = (...parts) => parts.map((part) => (typeof part === 'string' ? { text: part } : part))
export const paragraph = (...parts) => ({ type: 'paragraph', spans: spans(...parts) })
export const item = (...parts) => ({ spans: spans(...parts) })
export const list = (items, ordered = false) => ({ type: 'list', ordered, items })
export const group = (title, blocks, date = null) => ({ title: title && spans(title), date, blocks })
export const section = (kind, title, groups) => ({ kind, title: title && spans(title), groups })
const cells = (row) => row.map((cell) => spans(cell))
export const table = (header, ...rows) => ({ type: 'table', header: header && cells(header), rows: rows.map(cells) })
const code = (text) => ({ text, code: true })
const readMore = (path) => ({ text: 'Read more', href: `https://news.example/${path}` })

const headlines = [
  group(
    'Attackers exploit authentication bypass in Veltrane SecureGate',
    [
      paragraph(
        'A flaw in the management interface lets an ',
        { text: 'unauthenticated', italic: true },
        ' attacker create an administrator session. Exploitation began two days before the advisory. ',
        { text: 'Patching does not remove accounts that were already added.', bold: true },
        ' ',
        readMore('securegate'),
      ),
    ],
    '2026-12-13',
  ),
  group(
    'Tallow Finch ransomware disrupts regional freight terminals',
    [
      paragraph('Gate and booking systems at four terminals were down for 31 hours.\nCargo moved on paper meanwhile.'),
      { type: 'picture', name: `${hash}.png`, alt: 'Outages by terminal', width: 1120, height: 400 },
      paragraph('Full report: ', { text: longUrl, href: longUrl }),
    ],
    '2026-12-12',
  ),
]

const otherNews = [
  group('Data Breaches', [
    list([
      item('Pellwick Health is notifying 212,000 patients after a supplier was breached. ', readMore('pellwick')),
      item('A furniture retailer removed a card skimmer from its checkout page.'),
    ]),
  ]),
  group('من المنطقة', [
    paragraph('حملة تصيد جديدة تستهدف المصارف عبر ثغرة CVE-2026-90114.'),
    list([item('حدّث البوابة فورًا.'), item('החליפו את הסיסמאות.')]),
  ]),
]

const technicalIntelligence = [
  group('Vulnerabilities', [
    table(
      ['CVE', 'Product', 'CVSS', 'Status', 'Action'],
      ['CVE-2026-90114', 'Veltrane SecureGate', '9.8', 'Exploited', 'Upgrade to 7.4.2, then audit all accounts'],
      ['CVE-2026-90127', 'Kestrava Transfer', '8.1', 'Proof of concept', 'Apply the December hotfix'],
      ['CVE-2026-90152', 'Orsmere Build Agent', '6.5', 'Patched', 'Update in the next window'],
    ),
    { type: 'subheading', spans: spans('In detail') },
    table(
      ['Identifier', 'Vendor', 'Component', 'Affected', 'Fixed in', 'Vector', 'Published', 'Advisory'],
      ['CVE-2026-90114', 'Veltrane', 'Management', '7.0–7.4.1', '7.4.2', 'AV:N/AC:L/PR:N', 'Dec 11', readMore('vsa')],
      ['CVE-2026-90127', 'Kestrava', 'Scheduler', '3.x', '3.9.1', 'AV:N/AC:H/PR:N', 'Dec 9', readMore('ksa')],
    ),
  ]),
  group('Indicators of Compromise', [
    table(['Type', 'Indicator'], ['Address', code('203.0.113[.]47')], ['SHA-256', code(hash)]),
    list([item(code('hxxps://wallet-verify[.]example/signin'), ' (phishing page)'), item('Loader: ', code(hash))]),
  ]),
  group('Recommended Actions', [
    list(
      [
        { ...item('Restrict the management interface.'), sublist: list([item('Allow the jump hosts only.')]) },
        item('Search proxy logs for the indicators above.'),
      ],
      true,
    ),
  ]),
]

/** Holds every kind of section, block and span, and everything that is hard to fit on a phone. */
export const briefing = {
  title: 'Daily Threat Intelligence Briefing',
  date: '2026-12-14',
  tlp: 'CLEAR',
  sections: [
    section('text', null, [group(null, [paragraph('Good morning. Edge devices dominated the weekend.')])]),
    section('headlines', 'Headlines', headlines),
    section('other_news', 'Other News', otherNews),
    section('technical_intelligence', 'Technical Intelligence', technicalIntelligence),
    section('text', null, [group(null, [paragraph('Reply with questions or sightings.\nThe Cipher team')])]),
  ],
}

export const post = {
  slug: 'patch-what-is-reachable',
  title: 'Patch what is reachable first: a calmer way to run vulnerability management',
  excerpt: 'Most findings can never be exploited. Here is how to find the few that can, and close them within a week.',
  category: 'Security Insights',
  date: 'May 29, 2025',
  author: 'Cipher Research',
  content: [
    { type: 'paragraph', content: 'A scanner reports what is installed. An attacker cares about what answers.' },
    { type: 'heading', content: 'Start from the outside' },
    { type: 'paragraph', content: 'List every service that a stranger can reach, and name an owner for each of them.' },
    { type: 'subheading', content: 'Three questions' },
    { type: 'list', items: ['Can it be reached?', 'Is it being exploited?', 'What lies behind it?'] },
    { type: 'quote', content: 'A backlog sorted by score alone is sorted by someone who has never seen your network.' },
    { type: 'paragraph', content: 'Whatever passes all three is this week’s work.' },
  ],
}

export const enquiry = {
  id: 42,
  service: 'devsecops',
  lead: { landing_page: '/services/devsecops', referrer: 'linkedin.com', utm_campaign: 'spring-webinar' },
  name: 'Ann Example',
  email: 'ann@example.com',
  country: 'Canada',
  message: `We need a penetration test before March.\n\nIn scope:\n  two web applications\n  ${longUrl}`,
}

export const reply = {
  subject: 'Re: Your inquiry',
  message:
    'Hello Ann,\n\nThank you for writing. Would Tuesday at 10:00 suit you for a call?\n\nRegards,\nThe Cipher team',
}

const notice = {
  subject: 'Today’s briefing is held',
  text: 'The briefing was not sent, because it is marked TLP:AMBER.\n\nAsk its owner to mark it anew.',
  link: { label: 'Open CTI Briefings', path: '/admin/cti' },
}

const digest = {
  lastDay: '2026-12-18',
  briefings: [
    {
      date: '2026-12-15',
      title: briefing.title,
      topics: [{ text: `Loader ${hash} returns`, anchor: 'part-1-1' }],
      path: '/briefings/2026-12-15',
      isPublished: true,
    },
    { date: '2026-12-14', title: briefing.title, topics: [], path: `/view/${token}`, isPublished: false },
  ],
  box: {
    catalogue_date: '2026-12-10',
    flaws: [{ cve: 'CVE-2026-90114', product: 'Veltrane SecureGate', ransomware: true }],
  },
  posts: [{ ...post, path: `/blog/${post.slug}` }],
  warnings: [],
}

export function sampleMails() {
  const subject = 'Subject'
  return {
    briefing: briefingMail(config, briefing, { audience: 'subscribers', subject }),
    test: briefingMail(config, { ...briefing, tlp: 'AMBER+STRICT' }, { audience: 'test', subject }),
    digest: digestMail(config, digest, { audience: 'subscribers', subject }),
    post: postMail(config, post, { audience: 'subscribers', subject }),
    confirmation: confirmationMail(config, { token, lists: ['general', 'cloud_security'] }),
    privacyLink: privacyLinkMail(config, token),
    manageLink: manageLinkMail(config, token),
    enquiry: enquiryMail(config, enquiry),
    reply: replyMail(config, reply),
    notice: noticeMail(config, notice),
  }
}
