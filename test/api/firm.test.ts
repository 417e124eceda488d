import t from 'tap'
import { company } from '../../client/content/company.ts'
import { prices } from '../../client/content/prices.ts'

// As if the owner had edited the two files: everything that reads them is imported afterwards.
company.name = 'Hart and Vale'
for (const [index, group] of Object.values(prices).entries()) {
  for (const [place, key] of Object.keys(group).entries()) group[key] = 11_111 * (index + 1) + place
}
const { testApp } = await import('../support/context.ts')
const { publicPaths } = await import('../support/site.ts')
const { sampleMails } = await import('../support/sample-mail.ts')
const { consentWording, usualBriefingSubject } = await import('../../client/content/newsletter.ts')

const { app, context } = await testApp(t)
const bodyOf = async (url) => (await app.inject({ url })).body
const oldName = /Cipher|CIPHER/

t.test('a new name reaches every page and feed, and the old one is gone', async (t) => {
  for (const path of [...publicPaths, '/subscription-management', '/no-such-page', '/feed.xml', '/admin/submissions']) {
    const body = await bodyOf(path)
    t.notMatch(body, oldName, path)
    if (!path.startsWith('/admin')) t.match(body, company.name, path)
  }
})

t.test('and every mail, its sender, and the wording of consent', async (t) => {
  for (const [name, { subject, html, text }] of Object.entries(sampleMails())) {
    // The samples' authors typed these themselves.
    const whole = `${subject} ${html} ${text}`.replace(/Cipher (team|Research)/g, '')
    t.notMatch(whole, oldName, name)
    t.match(html, company.name, name)
  }
  for (const words of [consentWording, usualBriefingSubject(null), context.config.mailFrom.name]) {
    t.match(words, company.name)
  }
})

t.test('a new price reaches every page that quotes it', async (t) => {
  const expected = {
    '/': ['Between 33,333 and 33,334 USD', 'starts at 44,444, a network at 44,445', 'test at 44,446'],
    '/services/application-security': ['$11,111–$11,112 USD'],
    '/services/devsecops': ['$22,222–$22,223 USD'],
    '/services/offensive-security': ['$33,333–$33,334 USD', 'From $44,444', 'From $44,445, or $44,446'],
  }
  for (const [path, quotes] of Object.entries(expected)) {
    const body = await bodyOf(path)
    for (const quote of quotes) t.match(body, quote, path)
    t.notMatch(body.replace('One mark is $50,000', ''), /\b(15|25|50|75|100),?000\b/, path)
  }
})

t.test('the sample testimonial is shown in a trial, and never at a public address', async (t) => {
  const quote = 'They showed us how'
  t.match(await bodyOf('/contactus'), quote)
  const live = await testApp(t, { env: { CIPHER_BASE_URL: 'https://www.example.com' } })
  const { body } = await live.app.inject('/contactus')
  t.same([body.includes(quote), body.includes('From a client'), body.includes('Book a call')], [false, false, true])
})
