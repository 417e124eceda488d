import { generateKeyPairSync } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { dkimVerify } from 'mailauth'
import PostalMime from 'postal-mime'
import t from 'tap'
import { loadConfig } from '../../server/config.ts'
import { encodeMessage } from '../../server/mail/encode.ts'
import { campaignWorld } from '../support/campaigns.ts'
import { temporaryFolder } from '../support/folders.ts'
import { relaySettings } from '../support/relay.ts'

t.test(
  "a long unsubscribe URL stays on one line, and DKIM covers both list headers and outlives a relay's rewrite",
  async (t) => {
    const { privateKey, publicKey } = generateKeyPairSync('rsa', { modulusLength: 2048 })
    const keyFile = join(temporaryFolder(), 'dkim.pem')
    writeFileSync(keyFile, privateKey.export({ type: 'pkcs8', format: 'pem' }))
    const env = {
      CIPHER_BASE_URL: `https://${`${'long'.repeat(12)}.`.repeat(3)}example`,
      CIPHER_DKIM_DOMAIN: 'cipher.example',
      CIPHER_DKIM_SELECTOR: 'mail',
      CIPHER_DKIM_KEY_FILE: keyFile,
    }
    const { relay, queue, deliver } = await campaignWorld(t, { env })
    await deliver(await queue())
    const record = `v=DKIM1; k=rsa; p=${publicKey.export({ type: 'spki', format: 'der' }).toString('base64')}`

    t.equal(relay.received.length, 3)
    for (const { raw } of relay.received) {
      t.match(
        String(raw),
        /^List-Unsubscribe: <https:\S{192,}>\r\nList-Unsubscribe-Post: List-Unsubscribe=One-Click\r$/m,
      )
      t.equal(String(raw).match(/^List-/gm).length, 3)
      const [signature] = (await dkimVerify(raw, { resolver: async () => [[record]] })).results
      t.equal(signature.status.result, 'pass')
      const rewritten = `Return-Path: <b@relay.example>\r\n${raw}`
        .replace(/^Message-ID: .*/m, 'Message-ID: <new@relay.example>')
        .replace(/^Date: .*/m, 'Date: Mon, 14 Dec 2026 08:00:00 +0000')
      const verdictOn = async (mail) => (await dkimVerify(mail, { resolver: async () => [[record]] })).results[0].status
      t.has(await verdictOn(rewritten), { result: 'pass' })
      t.has(await verdictOn(rewritten.replace('Subject: News', 'Subject: Other')), { result: 'fail' })
      t.match(signature.signingHeaders.keys, /list-unsubscribe-post/i)
      t.match(signature.signingHeaders.keys, /list-unsubscribe(?!-)/i)
    }
  },
)

t.test('any subject and text arrive as they were written, and make no header', async (t) => {
  const config = loadConfig(temporaryFolder(), {})
  const pieces = fc.constantFrom(
    '\n',
    '\nBcc: eve@example.org',
    '\n.\n',
    '=?utf-8?B?QQ==?=',
    '\n--=_cipher--',
    'é',
    '🛡️',
    ' ',
  )
  const text = fc.array(fc.oneof(pieces, fc.stringMatching(/^[ -~]{0,120}$/)), { maxLength: 30 })
  const words = (text) => text.replace(/\s+/g, ' ').trim()

  const property = fc.asyncProperty(text, text, async (subject, body) => {
    const message = { subject: `A${subject.join('')}`, text: `${body.join('')}SLOT.`, html: '<p>', token_slot: 'SLOT' }
    const recipient = { address: 'ann@example.com', token: 'token', trackingToken: '', mailName: '1', time: 0 }
    const raw = Buffer.concat(await encodeMessage(config, message)(recipient))
    const mail = await PostalMime.parse(raw)
    return (
      mail.bcc === undefined &&
      words(mail.subject) === words(message.subject) &&
      mail.text.replaceAll('\r', '').trimEnd() === `${body.join('')}token.` &&
      String(raw)
        .split('\r\n')
        .every((line) => line.length < 998 && !/[^\t -~]/.test(line))
    )
  })
  await t.resolves(fc.assert(property, { seed: 1, numRuns: 200 }))
})

t.test("the relay is greeted with the site's name, or else the sender's domain", async (t) => {
  for (const [CIPHER_BASE_URL, expected] of [
    ['https://www.cipher.example', 'www.cipher.example'],
    ['http://127.0.0.1:3000', 'cipher.example'],
  ]) {
    const names = new Set()
    const onMailFrom = (_from, { hostNameAppearsAs }, done) => done(void names.add(hostNameAppearsAs))
    const { queue, deliver } = await campaignWorld(t, { env: { CIPHER_BASE_URL }, onMailFrom })
    await deliver(await queue())
    t.same([...names], [expected])
  }
})

t.test('a relay is known by its host, and its limits apply unless others are set', async (t) => {
  const configOf = (host, env = {}) =>
    loadConfig(temporaryFolder(), {
      ...relaySettings(1),
      CIPHER_SEND_RATE: '',
      CIPHER_SMTP_URL: `smtp://${host}`,
      ...env,
    })
  const hosts = {
    'email-smtp.eu-west-1.amazonaws.com': 'ses',
    'smtp-broadcasts.postmarkapp.com': 'postmark',
    'smtp.eu.mailgun.org': 'mailgun',
    'smtp.sendgrid.net': 'sendgrid',
    'smtp-relay.brevo.com': 'brevo',
    'SMTP.office365.com': 'microsoft',
    'smtp-relay.gmail.com': 'google',
    'smtp.sendgrid.net.example': 'other',
  }
  t.same(
    Object.keys(hosts).map((host) => configOf(host).relayName),
    Object.values(hosts),
  )
  t.has(configOf('smtp.office365.com'), { smtpConnections: 3, sendRate: 0.5 })
  t.has(configOf('mx.example', { CIPHER_RELAY: 'microsoft', CIPHER_SEND_RATE: '10' }), {
    smtpConnections: 3,
    sendRate: 10,
  })
  t.has(configOf('smtp.sendgrid.net'), { smtpConnections: 5, sendRate: 10 })
  t.throws(() => configOf('mx.example', { CIPHER_RELAY_EVENTS_SECRET: 'short' }), /SECRET .* 20 characters or more/)
})
