import fc from 'fast-check'

// All invented. Many are worded to look like something else: a section's name, a date, a label or a sentence.
const titles = [
  'Attackers exploit a sign-in bypass in Norvane Gateway',
  'Ransomware stops deliveries at Pellam Freight',
  'Quillon VPN: patch now, says the vendor',
  'Is your build server leaking secrets?',
  '40,000 routers join a proxy botnet',
  'Fake news sites push a new loader',
  'CVE-2026-70112 is under attack',
  'Agencies must patch Orlo Mail by 9 March',
  'Harrow Kite returns',
  'Top stories of the year are used as phishing bait',
  'U.S. charges two over the Tessaly Inc. breach',
  'Botnet rebuilds – and doubles in size',
  '“Glasswing” stealer targets Zürich’s banks',
  'Technical details of the Marlow exploit are public',
]
const paragraphs = [
  'The flaw lets anyone who can reach the management page open a session. A fix came out on 2 February 2026.',
  'The company is taking bookings by telephone while it restores its systems.',
  'Researchers counted 1,200 exposed servers, most of them in Europe. About a third are patched.',
  'Thanks to a mistake in the key handling, some victims can recover their files.',
  'One victim said: “We saw nothing until the note appeared.”',
  'Questions remain about how the intruders got in, and how long they stayed.',
  'The lure is a shared invoice (usually a PDF) that leads to a copied sign-in page.',
  '3.5 million records were copied, according to the notice.',
]
const categories = [
  'Data Breaches',
  'Ransomware',
  'Policy and Regulation',
  'Fraud & Scams',
  'Industry News',
  'Cloud',
  'OT/ICS',
  'Vulnerabilities',
  'Law Enforcement',
]
const items = [
  'A clinic is writing to 48,000 patients after a mailbox was broken into.',
  'Police seized 41 servers behind a proxy service.',
  'A draft rule would give hosting firms two days to report an outage.',
  'Two school boards were listed on a leak site. Neither has commented.',
  'Marrow Bank: card payments were down for six hours on Tuesday.',
  'A storage bucket exposed two years of invoices.',
  'Contact centres are being called by cloned voices.',
  '12 npm packages stole build tokens at install time.',
]
const technical = {
  Vulnerabilities: ['CVE-2026-70345 is a path traversal in Orlo Mail.', 'Quillon VPN 4.2 fixes CVE-2026-70388.'],
  'Indicators of Compromise': ['203.0.113[.]24', 'hxxps://updates[.]example/agent.msi', 'Sender: pay[@]lure[.]example'],
  'Detection Notes': ['Alert when the mail service starts a shell.', 'Look for token resets outside working hours.'],
  'Recommended Actions': ['Restrict the management interface.', 'Rotate the keys that the build server holds.'],
}

const some = (list, maxLength) => fc.shuffledSubarray(list, { minLength: 1, maxLength })
const day = fc.integer({ min: 0, max: 364 }).map((days) => new Date(Date.UTC(2026, 0, 1 + days)))
const orNone = (arbitrary) => fc.option(arbitrary, { freq: 5 })

const stories = some(titles, 4).chain((chosen) =>
  fc.tuple(
    ...chosen.map((title) => fc.record({ title: fc.constant(title), day: orNone(day), texts: some(paragraphs, 2) })),
  ),
)
const grouped = (names, itemsOf) =>
  some(names, 3).chain((chosen) =>
    fc.tuple(...chosen.map((name) => fc.tuple(fc.constant(name), some(itemsOf(name), 2)))),
  )

/** What a briefing says, apart from how it is laid out. */
export const randomContent = fc.record({
  day,
  tlp: fc.constantFrom(null, 'CLEAR', 'GREEN', 'AMBER', 'AMBER+STRICT', 'RED'),
  introduction: fc.constantFrom(null, 'Good morning. Edge devices dominated the weekend.'),
  signOff: fc.constantFrom(null, 'That is all for today.', 'Questions? Write to the duty analyst.'),
  order: fc.shuffledSubarray(['headlines', 'other_news', 'technical_intelligence'], { minLength: 2 }),
  headlines: stories,
  other_news: grouped(categories, () => items),
  technical_intelligence: grouped(Object.keys(technical), (name) => technical[name]),
})
