import fc from 'fast-check'
import t from 'tap'
import { validateContact } from '../../client/shared/contact.ts'
import { stripMarkup } from '../../client/shared/strip-markup.ts'
import { enquiry } from '../support/contact.ts'

t.test('markup goes', async (t) => {
  for (const [typed, kept] of [
    ['<p>Hello <B>there</B></p>', 'Hello there'],
    ['<a href="https://example.com/?a=1"\n title=x>link</a>', 'link'],
    ['<img src=x onerror=alert(1)><svg/onload=alert(1)><br/><br /><input disabled>', ''],
    ['<scr<b>ipt>alert(1)</scr</b>ipt>', 'alert(1)'],
    ['<!DOCTYPE html>a<!-- note -->b', 'ab'],
    ['1 < 2 <i>and</i> 3 > 2', '1 < 2 and 3 > 2'],
    [`${'<'.repeat(100_000)}${'b>'.repeat(100_000)}`, ''],
  ]) {
    t.equal(stripMarkup(typed), kept)
  }
})

t.test('what only looks like markup stays', async (t) => {
  for (const typed of [
    'a < b',
    'if a<b and c>d',
    'Ann <ann@example.com>, <a@example.com>, <b.smith@example.com>',
    '<https://example.com/a?b=c>',
    'List<String>, <redacted>, <3, ->, <>, <b',
    'one\n\ntwo\r\n\tthree &amp;',
  ]) {
    t.equal(stripMarkup(typed), typed)
  }
})

t.test('the server, cleaning what the browser has cleaned, changes nothing', async (t) => {
  const unit = fc.constantFrom('<', '>', '/', 'b', 'i', '<b>', ' ', '=', '!--', '@', '\r', '\n', '\0')
  const isStable = (typed) => {
    const { contact } = validateContact({ message: typed })
    return validateContact(contact).contact.message === contact.message
  }
  t.doesNotThrow(() => fc.assert(fc.property(fc.string({ unit, maxLength: 30 }), isStable), { seed: 1, numRuns: 3000 }))
})

t.test('each field has its limits and its words', async (t) => {
  for (const [fields, problem] of [
    [{ email: ' <b></b> ' }, 'Email is required.'],
    [{ email: `${'a'.repeat(244)}@example.com` }, 'Email must be under 255 characters.'],
    [{ email: 'ann@example' }, 'Email format is invalid.'],
    [{ email: 'ann@example.com\nBcc: bob@example.com' }, 'Email format is invalid.'],
    [{ email: "o'neil+news@bücher.example" }],
    [{ message: ' \n ' }, 'Message is required.'],
    [{ message: ' <b>123456789</b> ' }, 'Message must be at least 10 characters.'],
    [{ message: '1234567890' }],
    [{ message: `${'x'.repeat(1998)}\r\nx` }],
    [{ message: 'x'.repeat(2001) }, 'Message must be under 2000 characters.'],
    [{ agree: false }, 'You must agree to the Privacy Policy.'],
    [{ name: 'x'.repeat(101) }, 'Name must be under 100 characters.'],
    [{ country: 'x'.repeat(101) }, 'Country must be under 100 characters.'],
  ]) {
    const expected = problem ? [{ field: Object.keys(fields)[0], message: problem }] : []
    t.same(validateContact({ ...enquiry, ...fields }).problems, expected)
  }
})

t.test('a name is one line, and no field keeps a control character', async (t) => {
  const { contact } = validateContact({ ...enquiry, name: ' Ann\r\nLee ', country: ' ', message: 'a\0b\u001b[0m\tc' })
  t.strictSame(contact, { ...enquiry, name: 'Ann Lee', country: null, service: null, message: 'ab[0m\tc' })
})
