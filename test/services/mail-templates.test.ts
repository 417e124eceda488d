import fc from 'fast-check'
import t from 'tap'
import { briefingMail, briefingSubject } from '../../server/mail/templates/briefing.tsx'
import { enquiryMail } from '../../server/mail/templates/enquiry.tsx'
import { noticeMail } from '../../server/mail/templates/notice.tsx'
import { postMail, postSubject } from '../../server/mail/templates/post.tsx'
import { replyMail } from '../../server/mail/templates/reply.tsx'
import * as sample from '../support/sample-mail.ts'

const { briefing, config, group, item, list, paragraph, post, section, table, token } = sample
const mails = sample.sampleMails()
const forList = { audience: 'subscribers', subject: 'Subject' }

const hrefs = (html) => [...html.matchAll(/href="([^"]*)"/g)].map(([, href]) => href.replaceAll('&amp;', '&'))
const withSections = (sections) => briefingMail(config, { ...briefing, sections }, forList)
const withBlocks = (...blocks) => withSections([section('text', null, [group(null, blocks)])])

function valuesOf(value, keys) {
  if (typeof value !== 'object' || value === null) return []
  return Object.entries(value).flatMap(([key, inner]) => (keys.includes(key) ? inner : valuesOf(inner, keys)))
}

t.test('every word and link of a briefing reaches both parts, in order', async (t) => {
  const { html, text } = mails.briefing
  for (const line of valuesOf(briefing.sections, ['text', 'alt', 'href']).flatMap((value) => value.split('\n'))) {
    t.ok(html.includes(line.replaceAll('&', '&amp;')) && text.includes(line.trim()), line)
  }
  t.match(text, /TLP:CLEAR.*December 14, 2026.*Good morning.*Headlines.*Other News.*Technical.*The Cipher team/s)
  t.match(text, 'hours.\nCargo')
  t.match(html, 'hours.<br/>Cargo')
  t.match(text, ' 1. Restrict the management interface.\n    - Allow the jump hosts only.\n 2. Search')
  t.match(html, /display:none[^>]*>Attackers exploit[^<]* · Tallow Finch/, 'the preheader names the headlines')
})

t.test('a post is mailed whole, with a link to the article', async (t) => {
  const { slug, content, ...details } = post
  const expected = [...Object.values(details), ...valuesOf(content, ['content', 'items'])]
  for (const words of [...expected, `https://cipher.example/blog/${slug}`]) {
    t.ok(mails.post.html.includes(words) && mails.post.text.includes(words), words)
  }
})

t.test('only mail to subscribers holds a token, and only a test is marked', async (t) => {
  for (const render of [briefingMail.bind(null, config, briefing), postMail.bind(null, config, post)]) {
    const { html, text, subject, token_slot: slot } = render(forList)
    t.equal(subject, 'Subject')
    t.not(render(forList).token_slot, slot)
    t.equal(hrefs(html)[1], `https://cipher.example/unsubscribe/${slot}`, 'the way out survives clipping')
    for (const part of [html, text]) {
      t.match(part, `https://cipher.example/subscription-management/${slot}`)
      t.equal(part.split(`/unsubscribe/${slot}`).length, 3)
      t.match(part, config.postalAddress)
      t.notMatch(part, 'This is a test')
    }
    for (const audience of ['test', 'preview']) {
      const mail = render({ audience, subject: 'Subject' })
      t.equal(mail.token_slot, null)
      t.equal(mail.subject, audience === 'test' ? '[TEST] Subject' : 'Subject')
      t.equal(hrefs(mail.html)[0], 'https://cipher.example/subscription-management')
      for (const part of [mail.html, mail.text]) {
        t.equal(part.includes('This is a test'), audience === 'test')
        t.notMatch(part, /\/(unsubscribe|subscription-management)\//)
      }
    }
  }
})

t.test('subjects', async (t) => {
  const cases = [
    ['2026-12-14', 'CLEAR', undefined, 'Cipher Threat Briefing: December 14, 2026'],
    [null, null, ' ', 'Cipher Threat Briefing: Today'],
    ['2026-02-30', null, undefined, 'Cipher Threat Briefing: 2026-02-30'],
    ['Monday', 'RED', undefined, 'TLP:RED Cipher Threat Briefing: Monday'],
    [null, 'AMBER', 'Urgent', 'TLP:AMBER Urgent'],
    [null, 'AMBER', '[tlp:amber] Urgent', '[tlp:amber] Urgent'],
    [null, 'AMBER+STRICT', 'TLP:AMBER Urgent', 'TLP:AMBER+STRICT TLP:AMBER Urgent'],
  ]
  for (const [date, tlp, chosen, subject] of cases) t.equal(briefingSubject({ date, tlp }, chosen), subject)
  t.equal(postSubject({ title: 'Hello' }), '🛡️ Hello')
  t.equal(postSubject({ title: '' }), '🛡️ Newsletter')
  t.equal(postSubject({ title: 'Hello' }, 'Chosen'), 'Chosen')
})

t.test('only web and mail addresses are linked, and code never is', async (t) => {
  const linksOf = (...spans) => hrefs(withBlocks(paragraph(...spans)).html).slice(2, -2)
  const refused = ['javascript:alert(1)', 'data:text/html,x', '/admin', 'hxxp://a.example', 'https://a[.]example']
  for (const href of refused) t.same(linksOf({ text: 'link', href }), [], href)
  const href = 'https://example.com/É?a=1&f[0]=x:2#top'
  t.same(linksOf({ text: href, href, code: true }), [])
  t.same(linksOf({ text: 'one ', href }, { text: 'link', href, bold: true }), [href])
  t.same(linksOf({ text: 'mail', href: 'mailto:a@example.com' }), ['mailto:a@example.com'])
  t.same(linksOf({ text: 'gap', href: 'https://example.com/a b' }), ['https://example.com/a%20b'])
})

t.test('code keeps its spaces, and its order in right-to-left text', async (t) => {
  const rule = 'rule Loader {\n    condition:  true\n}'
  t.match(withBlocks(paragraph({ text: rule, code: true })).text, rule)
  const { html } = withBlocks(paragraph('Veltrane تحذر من العنوان ', { text: '203.0.113[.]47', code: true }))
  t.match(html, /<p dir="rtl"[^>]*>Veltrane[^<]*<code dir="ltr"/)
  t.notMatch(withBlocks(paragraph('The lure reads مرحبا in Arabic.')).html, 'dir="rtl"')
})

t.test('a table of any shape loses no cell', async (t) => {
  t.match(mails.briefing.text, 'Type | Indicator\nAddress | 203.0.113[.]47\n')
  t.match(mails.briefing.text, '\n\nCVE: CVE-2026-90127\nProduct: Kestrava Transfer\n')
  const row = fc.array(fc.stringMatching(/^cell[a-z]{3,14}$/), { maxLength: 9 })
  const isWhole = (header, rows) => {
    const { html, text } = withBlocks(table(header, ...rows))
    return [header ?? [], ...rows].flat().every((cell) => html.includes(cell) && text.includes(cell))
  }
  fc.assert(fc.property(fc.option(row), fc.array(row, { maxLength: 3 }), isWhole), { seed: 1, numRuns: 100 })
})

t.test('a picture is scaled to fit, and may be served from elsewhere', async (t) => {
  t.match(mails.briefing.html, `src="https://cipher.example/pictures/${sample.hash}.png"`)
  t.match(mails.briefing.html, 'width="560" height="200"')
  const { html, text } = briefingMail(config, briefing, { ...forList, pictureUrl: () => 'data:image/png;base64,AAAA' })
  t.match(html, 'src="data:image/png;base64,AAAA"')
  t.notMatch(text, 'base64')
})

t.test('what someone typed stays text in every mail', async (t) => {
  const typed = '</title><script>x</script> "$&" {{token}} &amp;'
  const blocks = [paragraph(typed), list([item(typed)]), table([typed], [typed])]
  const sections = [section('headlines', typed, [group(typed, blocks, typed)])]
  const options = { audience: 'preview', subject: typed }
  const content = [{ type: 'quote', content: typed }]
  for (const { html, text } of [
    briefingMail(config, { title: typed, date: typed, tlp: null, sections }, options),
    postMail(config, { ...post, title: typed, excerpt: typed, author: typed, category: typed, content }, options),
    enquiryMail(config, { id: 1, name: typed, email: typed, country: typed, message: typed }),
    replyMail(config, { subject: typed, message: typed }),
    noticeMail(config, { subject: typed, text: typed, link: { label: typed, path: '/admin' } }),
  ]) {
    t.notMatch(html, '<script')
    t.match(html, '&lt;script&gt;x&lt;/script&gt; &quot;$&amp;&quot; {{token}} &amp;amp;')
    t.ok(text.includes(typed))
  }
})

t.test('a mail with one purpose has one link, on a line that ends with it', async (t) => {
  const paths = {
    confirmation: `/newsletter/confirm/${token}`,
    manageLink: `/subscription-management/${token}`,
    enquiry: '/admin/submissions?open=42',
    notice: '/admin/cti',
  }
  for (const [name, path] of Object.entries(paths)) {
    t.same(hrefs(mails[name].html), [config.baseUrl + path], name)
    t.match(mails[name].text, `: ${config.baseUrl}${path}\n`)
    t.equal(mails[name].token_slot, null)
  }
  t.match(mails.confirmation.text, /General\n.*weekly.*daily.*Cloud Security.*48 hours.*did not ask/s)
})

t.test('an enquiry and a reply read as they were typed', async (t) => {
  t.match(mails.enquiry.text, sample.enquiry.message)
  const nameless = enquiryMail(config, { ...sample.enquiry, name: null, country: null })
  t.equal(nameless.subject, 'New enquiry from ann@example.com')
  t.notMatch(nameless.text, /Name|Country/)
  t.match(mails.reply, { subject: sample.reply.subject, token_slot: null })
  t.equal(mails.reply.text, sample.reply.message)
  t.notMatch(mails.reply.html, /<a |<img|unsubscribe/i)
})

t.test('150 links and 100 indicators leave room for tracking under the size at which Gmail clips', async (t) => {
  const story = 'A supplier reported a breach of its customer portal, and has reset all passwords as a precaution. '
  const link = (index) => ({ text: 'Read more', href: `https://news.example/2026/12/supplier-portal-breach-${index}` })
  const news = list(Array.from({ length: 150 }, (_, index) => item(story, link(index))))
  const indicators = Array.from({ length: 100 }, () => ['SHA-256', { text: sample.hash, code: true }])
  const size = Buffer.byteLength(withBlocks(news, table(['Type', 'Indicator'], ...indicators)).html)
  t.ok(size < 70_000, `${size} bytes`)
})

t.test('no mail holds a style that classic Outlook drops', async (t) => {
  for (const [name, { html }] of Object.entries(mails)) {
    t.notMatch(html, /\S!important|text-align:(start|end)|<[uo]l [^>]*padding:[^;"]*px/, name)
  }
  t.match(mails.briefing.html, /<ol [^>]*margin:0px 0px 16px 22px/)
})
