import { generateKeyPairSync } from 'node:crypto'
import { chmodSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import t from 'tap'
import { loadConfig } from '../../server/config.ts'
import { backUp } from '../../server/services/backup/backup.ts'
import { startSend } from '../../server/services/campaigns/send.ts'
import { pauseForRelay } from '../../server/services/campaigns/status.ts'
import { recordServer } from '../../server/services/delivery/server-record.ts'
import { seedDemoRows } from '../../server/services/demo/seed.ts'
import { examine } from '../../server/services/doctor/doctor.ts'
import { ann, createAdmin } from '../support/admin.ts'
import { plainContent } from '../support/campaigns.ts'
import { freePort, runCipher } from '../support/cli.ts'
import { testApp } from '../support/context.ts'
import { damageTable, overwrite } from '../support/database.ts'
import { startDns } from '../support/dns.ts'
import { temporaryFolder } from '../support/folders.ts'
import { startRelay } from '../support/relay.ts'

const newKey = () => generateKeyPairSync('rsa', { modulusLength: 2048 })
const recordOf = ({ publicKey }) =>
  `v=DKIM1; k=rsa; p=${publicKey.export({ type: 'spki', format: 'der' }).toString('base64')}`
const key = newKey()
const keyFile = join(temporaryFolder(), 'dkim.pem')
writeFileSync(keyFile, key.privateKey.export({ type: 'pkcs8', format: 'pem' }))

const [spf, dkim, dmarc] = ['cipher.test', 'one._domainkey.cipher.test', '_dmarc.cipher.test']
const zone = {
  [spf]: ['site-verification=abc', 'v=spf1 include:relay.test ~all'],
  'relay.test': ['v=spf1 ip4:192.0.2.0/24 -all'],
  '_spf.relay.test': ['v=spf1 a mx -all'],
  [dkim]: [recordOf(key)],
  [dmarc]: ['v=DMARC1; p=reject'],
}
const dns = await startDns(t, zone)
const relay = await startRelay(t, { login: 'cipher:s3cret' })
const env = {
  ...relay.env,
  ...dns.env,
  CIPHER_SMTP_URL: `smtp://cipher:s3cret@127.0.0.1:${relay.port}`,
  CIPHER_MAIL_FROM: 'briefings@cipher.test',
  CIPHER_BASE_URL: 'https://www.cipher.test',
  CIPHER_TRUST_PROXY: '10.0.0.1',
  CIPHER_SALES_EMAIL: 'sales@cipher.test',
  CIPHER_SALES_PHONE: '+44 20 7946 0000',
  CIPHER_DKIM_DOMAIN: 'cipher.test',
  CIPHER_DKIM_SELECTOR: 'one',
  CIPHER_DKIM_KEY_FILE: keyFile,
}
const unsigned = { CIPHER_DKIM_DOMAIN: '', CIPHER_DKIM_SELECTOR: '', CIPHER_DKIM_KEY_FILE: '' }

/** An installation with nothing wrong. `faults` lists what the doctor finds with some settings changed. */
async function soundSite(t) {
  const { app, context } = await testApp(t, { env })
  await createAdmin(context, 'test', ann)
  await backUp(context, temporaryFolder())
  async function faults(changed = {}, dkimSelector = undefined) {
    const config = loadConfig(context.config.dataDir, { ...env, ...changed })
    await recordServer(context, 'running')
    const findings = await examine(config, { withContext: (work) => work({ ...context, config }), dkimSelector })
    // Two depend on the machine, and the claims on the site's copy.
    const found = findings.filter(
      ({ level, check }) => level !== 'ok' && !['disk', 'libreoffice', 'claims'].includes(check),
    )
    return found.map(({ level, check, message, advice }) => `${level} ${check}: ${message} → ${advice}`).join('\n')
  }
  return { app, context, faults }
}

t.test('a sound installation has no findings, and is sent no mail', async (t) => {
  t.equal(await (await soundSite(t)).faults(), '')
  t.same(relay.received, [])
})

t.test('the sample testimonial is a warning at a public address, which points to the claims to confirm', async (t) => {
  const { context } = await soundSite(t)
  async function claims(CIPHER_BASE_URL) {
    const config = loadConfig(context.config.dataDir, { ...env, CIPHER_BASE_URL })
    const findings = await examine(config, { withContext: (work) => work(context) })
    return findings.find(({ check }) => check === 'claims')
  }
  t.match(await claims(env.CIPHER_BASE_URL), {
    level: 'warning',
    message: 'no testimonial',
    advice: 'docs/office/launch.md',
  })
  t.match(await claims('http://localhost:3000'), { level: 'ok', message: /sample.*docs\/office\/launch\.md/ })
})

t.test('SPF, DKIM and DMARC', async (t) => {
  const { faults } = await soundSite(t)
  t.teardown(() => Object.assign(dns, { records: zone }))
  const ownReturnPath = { CIPHER_RELAY: 'ses', CIPHER_BOUNCE_IMAP_URL: 'imap://a:b@127.0.0.1' }
  const subdomain = { CIPHER_MAIL_FROM: 'briefings@news.cipher.test' }
  for (const [records, expected, settings, selector] of [
    [{ [spf]: [] }, /^problem spf: cipher.test has no SPF record. → Publish .*$/],
    [{ [spf]: ['v=spf1 a -all', 'v=spf1 mx -all'] }, /^problem spf: .*more than one.*$/],
    [{ [spf]: ['v=spf1 a +all'] }, /^problem spf: .*lets anyone.*$/],
    [{ [spf]: ['v=spf1 -all'] }, /^problem spf: .*lets nobody.*$/],
    [{ [spf]: ['v=spf1 ip4:192.0.2.1'] }, /^warning spf: .*End it with.*$/],
    [{ [spf]: ['v=spf1 include:YOUR-RELAY ~all'] }, /^problem spf: .*is void.*"include:your-relay".*$/],
    [{ [spf]: ['v=spf1 mx inlcude:relay.test ~all'] }, /^problem spf: .*is void.*"inlcude:relay.test".*$/],
    [{ [spf]: ['v=spf1 ip4:192.0.2.1, include: relay.test ~all'] }, /^problem spf: .*is void.*$/],
    [{ [spf]: ['v=spf1 +a/24 mx:mx.cipher.test//64 ip4:192.0.2.0/24 ip6:2001:db8::/32 -all'] }, /^$/],
    [{ [spf]: ['v=spf1 exists:%{i}._spf.%{d} include:_spf.relay.test. ~all exp=why.cipher.test'] }, /^$/],
    [{ [spf]: ['V=SPF1 redirect=relay.test'] }, /^$/],
    [{ [spf]: [`v=spf1 a ${'include:_spf.relay.test '.repeat(3)}-all`] }, /^$/],
    [{ [spf]: [`v=spf1 a mx ${'include:_spf.relay.test '.repeat(3)}-all`] }, /^problem spf: .*more than 10 DNS.*$/],
    [{ 'relay.test': ['v=spf1 include:cipher.test -all'] }, /^problem spf: .*more than 10 DNS.*$/],
    [{ 'relay.test': [] }, /^problem spf: .*relay.test has no SPF record.*$/],
    [{ [spf]: [] }, /^$/, ownReturnPath],
    [{ [spf]: ['v=spf1 -all'] }, /^$/, ownReturnPath],
    [{ 'relay.test': [] }, /^warning spf: .*$/, ownReturnPath],
    [{ [dmarc]: ['v=DMARC1; p=reject; pct=0'] }, /^warning dmarc: .* 0% of forged mail.*$/],
    [{ [dmarc]: ['v=DMARC1; p=reject; pct=100'] }, /^$/],
    [{ [dkim]: [] }, `at ${dkim}: "${recordOf(key)}"`],
    [{ [dkim]: ['v=DKIM1; p='] }, /^problem dkim: There is no DKIM key.*$/],
    [{ [dkim]: [recordOf(newKey())] }, /^problem dkim: .*not the one that signs.*$/],
    [
      { 'one._domainkey.other.test': zone[dkim] },
      /^warning dkim: .*DMARC does not.*$/,
      { CIPHER_DKIM_DOMAIN: 'other.test' },
    ],
    [{}, /^skipped dkim: .*--dkim-selector.*$/, unsigned],
    [{}, /^$/, unsigned, 'one'],
    [{}, /^problem dkim: .*two\._domainkey.*$/, unsigned, 'two'],
    [{ [dmarc]: [] }, /^problem dmarc: .*no DMARC record.*_dmarc.cipher.test.*p=none.*$/],
    [{ [dmarc]: ['v=DMARC1; rua=mailto:a@cipher.test'] }, /^problem dmarc: .*names no policy.*$/],
    [{ [dmarc]: ['v=DMARC1; p=none'] }, /^warning dmarc: .*$/],
    [{ 'news.cipher.test': zone[spf] }, /^$/, subdomain],
    [{ 'news.cipher.test': zone[spf], [dmarc]: ['v=DMARC1; p=reject; sp=none'] }, /^warning dmarc: .*$/, subdomain],
    [null, /^(warning \w+: DNS gave no answer.*\n?){3}$/],
  ]) {
    dns.records = records && { ...zone, ...records }
    t.match(await faults(settings, selector), expected, String(expected).slice(0, 60))
  }
})

t.test('settings and the relay', async (t) => {
  const { faults } = await soundSite(t)
  const takesNoLogin = await startRelay(t)
  const wrongLogin = { CIPHER_SMTP_URL: `smtp://cipher:wr0ng@127.0.0.1:${relay.port}` }
  for (const [settings, expected] of [
    [wrongLogin, /^problem relay: The relay refused the login.*$/],
    [
      { CIPHER_SMTP_URL: `smtp://a:b@127.0.0.1:${takesNoLogin.port}` },
      /^problem relay: The relay refused the login.*$/,
    ],
    [{ CIPHER_SMTP_URL: `smtp://127.0.0.1:${await freePort()}` }, /^problem relay: The relay cannot be reached.*$/],
    [{ CIPHER_SMTP_URL: '' }, /^problem relay: No relay is set.*problem server: .*running server has a relay/s],
    [{ CIPHER_BASE_URL: 'http://www.cipher.test' }, /^problem settings: .*not a public HTTPS address/],
    [{ CIPHER_SALES_EMAIL: '', CIPHER_SALES_PHONE: '' }, /^problem examples: .*_SALES_EMAIL, CIPHER_SALES_PHONE.*$/],
    [{ CIPHER_RELAY: 'postmark' }, /^warning bounces: Postmark mails no bounces back.*relay-events\/postmark.*$/],
    [{ CIPHER_RELAY: 'brevo', CIPHER_RELAY_EVENTS_SECRET: 'x'.repeat(20) }, /^skipped bounces: .*no event yet[^x]*$/],
    [{ CIPHER_RELAY: 'google' }, /^warning bounces: Nothing reads .*CIPHER_BOUNCE_IMAP_URL.*$/],
    [{ CIPHER_TRUST_PROXY: '' }, /^problem proxy: No proxy is trusted.*$/],
  ]) {
    t.match(await faults(settings), expected)
  }
  t.notMatch(await faults(wrongLogin), 'wr0ng')
})

t.test('what builds up over time', async (t) => {
  const { app, context, faults } = await soundSite(t)
  await seedDemoRows(context, { subscribers: 3, submissions: 1 })
  await app.inject({ url: '/healthz', headers: { 'x-forwarded-for': '192.0.2.1' } })
  chmodSync(context.config.dataDir, 0o755)
  const queue = (key, at) =>
    startSend(context, plainContent('', key), { lists: ['general'], allow: [], actor: 't', at })
  await queue('stuck')
  await queue('scheduled', context.clock.now() + 3_600_000)

  const early = await faults()
  t.match(early, /warning demo: .*3 demo subscribers and 1 demo enquiry.*cipher seed --clear/)
  t.match(early, /warning proxy: 127.0.0.1 sent X-Forwarded-For/)
  t.match(early, /warning folder: .*chmod 700/)
  t.notMatch(early, 'problem')

  await pauseForRelay(context, (await queue('paused')).campaignId, 'The relay refused the login.')
  context.clock.advance(3 * 86_400_000)
  const late = await faults()
  t.match(late, /problem backup: The last backup was made 3 days ago/)
  t.match(late, /problem queue: Waiting for over 15 minutes: 3 mails/)
  t.match(late, /problem queue: Campaign 2 did not start/)
  t.match(late, /problem queue: Campaign 3 is paused. The relay refused the login. → .*resume 3/)
})

t.test('the command exits 1 for a problem, and goes on past a damaged database', async (t) => {
  const dataDir = temporaryFolder()
  const database = join(dataDir, 'cipher.db')
  const doctor = (...args) => runCipher(['doctor', ...args], { dataDir, env: dns.env })
  t.match(await doctor(), { code: 2, stderr: database })

  await runCipher(['seed'], { dataDir })
  t.match(await doctor(), { code: 0, stdout: /warning +backup +No backup has been made\.\n +→ Run "cipher backup/ })

  for (const [damage, message] of [
    [() => damageTable(database, 'consent_events'), /fails SQLite's check/],
    [() => overwrite(database, 0, 'Not what it was'), /it is not a database/],
  ]) {
    damage()
    const result = await doctor('--json')
    const { success, findings } = result.json()
    t.same([result.code, success, findings[0].check], [1, false, 'settings'])
    t.match(
      findings.find(({ check }) => check === 'database'),
      { level: 'problem', message, advice: /cipher restore/ },
    )
  }
})
