import fc from 'fast-check'
import { zipSync } from 'fflate'
import t from 'tap'
import { normaliseAddress } from '../../client/shared/email-address.ts'
import { csvLines } from '../../server/csv.ts'
import { eraseAddress } from '../../server/services/privacy/erase.ts'
import { exportSubscribers } from '../../server/services/subscribers/export.ts'
import { readingsOf } from '../../server/services/subscribers/import/dates.ts'
import { savePreferences } from '../../server/services/subscribers/preferences.ts'
import { signUp } from '../../server/services/subscribers/sign-up.ts'
import { suppressDeadAddress, unsubscribe } from '../../server/services/subscribers/unsubscribe.ts'
import { rowsOf } from '../support/contact.ts'
import { testContext } from '../support/context.ts'
import { importText, statuses } from '../support/subscribers.ts'

const shared = await testContext(t)
const origin = { source: 'test' }

async function emptied(context = shared) {
  for (const table of ['subscribers', 'erasures']) await context.db.deleteFrom(table).execute()
  return context
}

async function exported(context) {
  let text = ''
  for await (const piece of exportSubscribers(context, 'test')) text += piece
  return text
}

const verdictsOf = ({ rows }) => rows.map(({ line, verdict }) => `${line} ${verdict}`)

t.test('a file gives the same people however it was saved', async (t) => {
  const clean = 'email,name\nann@example.com,Ann\nx@bücher.example,Zoë\no\'neil@example.com,"Neil, O"\n'
  const list = "ann@example.com\nx@bücher.example\no'neil@example.com"
  const files = {
    clean,
    'a byte order mark': `\ufeff${clean}`,
    CRLF: clean.replaceAll('\n', '\r\n'),
    CR: clean.replaceAll('\n', '\r'),
    semicolons: clean.replace(/,(?! )/g, ';'),
    'a sep line': `sep=|\n${clean.replace(/,(?! )/g, '|')}`,
    'UTF-16 with tabs': Buffer.from(`\ufeff${clean.replace(/,(?! )/g, '\t')}`, 'utf16le'),
    'big-endian UTF-16 without a mark': Buffer.from(clean, 'utf16le').swap16(),
    'Windows-1252': Buffer.from(clean, 'latin1'),
    'two encodings': Buffer.concat([Buffer.from(clean), Buffer.from('ann@example.com,René\n', 'latin1')]),
    'title rows': `Email list, spring, 2026\nExported by;boss@example.com\n\n${clean.replace(/,(?! )/g, ';')}`,
    'padding and empty rows': `,\n${clean.replace(/,(?! )/g, ' , ')},\n\n`,
    'a row in quotes, from a spreadsheet that expects semicolons': clean.replace(
      /o'.*/,
      (row) => `"${row.replaceAll('"', '""')}"`,
    ),
    'a repeated header': clean + clean,
    'a header in another language': clean.replace('email,name', 'Sähköposti,Nimi'),
    'one column with no header': list,
    'names and no header': "Ann,ann@example.com\nZoë,x@bücher.example\nNeil,o'neil@example.com",
    'one line from a mail program': '"Lee, Ann" <ann@example.com>; x@bücher.example; Neil <o\'neil@example.com>;',
    'names and links': "Email\nLee, Ann <ann@example.com>\nmailto:x@bücher.example\n\u200bo'neil@example.com\u00a0",
  }
  const people = { 'ann@example.com': 'active', 'x@xn--bcher-kva.example': 'active', "o'neil@example.com": 'active' }
  for (const [name, content] of Object.entries(files)) {
    t.has(await importText(await emptied(), content), { added: 3, invalid: 0 }, name)
    t.same(await statuses(shared), people, name)
  }
})

t.test('in a file of two encodings, a garbled address or opt-out is listed by its line', async (t) => {
  const top = 'email,name,newsletter\nann@bücher.example,Zoë,\n'
  const rest = 'x@bücher.example,,\ny@example.com,,Désabonné\nz@example.com\u00a0,,\nbob@example.com,René,\n'
  for (const [first, second] of [
    ['utf8', 'latin1'],
    ['latin1', 'utf8'],
  ]) {
    const report = await importText(
      await emptied(),
      Buffer.concat([Buffer.from(top, first), Buffer.from(rest, second)]),
    )
    t.same(verdictsOf(report), ['2 added', '3 invalid', '4 invalid', '5 invalid', '6 added'], first)
    t.match(report.rows[1].reason, /garbled/)
    t.same(await statuses(shared), { 'ann@xn--bcher-kva.example': 'active', 'bob@example.com': 'active' })
  }
})

t.test('a name that another program garbled does not make a UTF-8 file look like another encoding', async (t) => {
  await importText(await emptied(), 'email,name,newsletter\nx@example.com,J\ufffdrgen,\nb@example.com,B,Désabonné\n')
  t.same(await statuses(shared), { 'x@example.com': 'active', 'b@example.com': 'unsubscribed' })
})

t.test('opt-outs in other services are honoured', async (t) => {
  const exports = [
    ['Email Address,OPTIN_TIME,LAST_CHANGED', { ',': 'active' }],
    ['Email Address,UNSUB_TIME,UNSUB_REASON', { '2020-01-02 03:04:05,': 'unsubscribed', ',': 'pending' }],
    ['Email Address,CLEAN_TIME', { '2020-01-02 03:04:05': 'bounced' }],
    ['email,active_subscription,email_disabled', { 'false,false': 'active', 'true,TRUE': 'unsubscribed' }],
    [
      'email,subscribed_to_emails,deleted_at',
      { 'true,': 'active', ',NULL': 'active', 'false,': 'unsubscribed', 'true,2024-01-01': 'unsubscribed' },
    ],
    [
      'email,status,unsubscribed_at',
      { 'active,': 'active', 'inactive,': 'unsubscribed', 'pending,': 'pending', 'active,2024-03-13': 'unsubscribed' },
    ],
    [
      'email,subscriber_type',
      {
        regular: 'active',
        churned: 'active',
        unactivated: 'pending',
        undeliverable: 'bounced',
        complained: 'complained',
      },
    ],
    ['email,attributes,status', { '"{""a"": 1}",enabled': 'active', '{},blocklisted': 'unsubscribed' }],
    [
      'E-mail,Do not contact,Consent,Unsubscribe URL',
      { 'no,yes,x': 'active', 'x,yes,x': 'unsubscribed', ',,x': 'pending' },
    ],
    ['email,status', { paused: 'pending', abgemeldet: 'unsubscribed' }],
    ['email,type', { regular: 'active', Customer: 'active', unsubscribed: 'unsubscribed', unactivated: 'pending' }],
    ['email,State', { Ohio: 'active', NO: 'active', cancelled: 'unsubscribed', bounced: 'bounced' }],
    ['email,Newsletter', { Weekly: 'active', no: 'unsubscribed' }],
    [
      'email,Email subscriber status,SMS subscriber status',
      { 'Subscribed,Unsubscribed': 'active', 'Unsubscribed,': 'unsubscribed' },
    ],
    ['email,SMS_BLACKLISTED,Email Suppressions', { 'Yes,[]': 'active' }],
    ['', { subscribed: 'active', unsubscribed: 'unsubscribed' }],
  ]
  for (const [header, expected] of exports) {
    const rows = Object.keys(expected).map((cells, index) => `p${index}@example.com,${cells}`)
    await importText(await emptied(), [header, ...rows].join('\n'))
    t.same(Object.values(await statuses(shared)).length, rows.length, header)
    t.same(await statuses(shared), Object.fromEntries(Object.values(expected).map((s, i) => [`p${i}@example.com`, s])))
  }
})

t.test('files that were joined are refused if they mark opt-outs in different columns', async (t) => {
  const subscribed = 'Email Address,LAST_CHANGED\na@example.com,\nb@example.com,\n'
  const unsubscribed = 'Email Address,UNSUB_TIME\nc@example.com,2020-01-02\n'
  await t.rejects(importText(await emptied(), subscribed + unsubscribed), /Line 4 starts a second table/)
  t.same(await statuses(shared), {})
})

t.test("listmonk's times and Substack's deleted accounts are understood", async (t) => {
  t.same(readingsOf('2021-01-02 08:30:00.5 +0530 +0530', null), [Date.parse('2021-01-02T03:00:00.5Z')])
  const file = 'email\na@example.com\n1@deletion-request.substack.com'
  t.same(verdictsOf(await importText(await emptied(), file)), ['2 added', '3 invalid'])
})

t.test('nobody who left comes back, a preview says the same, and a second run changes nothing', async (t) => {
  const context = await testContext(t)
  const names = ['left', 'dead', 'erased', 'picky', 'quits']
  await importText(context, names.map((name) => `${name}@example.com`).join('\n'))
  await unsubscribe(context, { address: 'left@example.com' }, origin)
  await suppressDeadAddress(context, 'dead@example.com', '550')
  await savePreferences(context, 'picky@example.com', { general: false }, origin)
  await eraseAddress(context, 'erased@example.com', 'test')
  const file = [
    'email,status,note',
    'LEFT@example.com,active,"two',
    'lines"',
    'dead@example.com,active',
    'erased@example.com,active',
    'picky@example.com,active',
    'quits@example.com,unsubscribed',
    '',
    'Ann@Example.com,active',
    'ann@example.com,active',
    'late@example.com,active',
    'nobody@,active',
    'odd@example.com,maybe',
    'shifted@example.com,active,Lee, Ann',
    'late@example.com,unsubscribed',
  ].join('\r\n')
  const lists = ['general', 'devsecops']

  const before = await exported(context)
  const preview = await importText(context, file, { lists, dryRun: true })
  t.equal(await exported(context), before)
  t.same(await importText(context, file, { lists }), { ...preview, dry_run: false })
  t.equal(
    verdictsOf(preview).join(),
    '2 kept_out,4 kept_out,5 kept_out,6 existing,7 kept_out,9 added,10 existing,11 kept_out,12 invalid,13 invalid,' +
      '14 invalid,15 kept_out',
  )
  t.same(await statuses(context), {
    'left@example.com': 'unsubscribed',
    'dead@example.com': 'bounced',
    'picky@example.com': 'active',
    'quits@example.com': 'unsubscribed',
    'Ann@example.com': 'active',
    'late@example.com': 'unsubscribed',
  })
  const after = [await exported(context), await rowsOf(context, 'consent_events')]
  t.match(after[0], 'picky@example.com,active,devsecops,', 'a list that they dropped stays dropped')
  t.has(await importText(context, file, { lists }), { added: 0 })
  t.same([await exported(context), await rowsOf(context, 'consent_events')], after)
  t.same(await rowsOf(context, 'mails'), [])
})

t.test('an old opt-out does not undo a later sign-up here', async (t) => {
  const context = await testContext(t, { env: { CIPHER_VERIFY_SUBSCRIBERS: 'false' } })
  await signUp(context, { email: 'ann@example.com', lists: ['general'], source: 'footer', ipAddress: '192.0.2.1' })
  t.has(await importText(context, 'Email Address,UNSUB_TIME\nann@example.com,2020-01-02 03:04:05'), { existing: 1 })
  t.same(await statuses(context), { 'ann@example.com': 'active' })
})

t.test("the source's opt-in time is the consent record", async (t) => {
  const at = Date.parse('2018-02-05T19:28:23Z')
  const header = 'Email Address,OPTIN_TIME,OPTIN_IP,CONFIRM_TIME,CONFIRM_IP'
  await importText(
    await emptied(),
    `${header}\na@example.com,2018-02-01 00:00:00,192.0.2.1,2018-02-05 19:28:23,192.0.2.2`,
  )
  t.has(await rowsOf(shared, 'subscribers'), [{ confirmed_at: at }])
  t.match(await rowsOf(shared, 'consent_events'), [
    { at, ip_address: '192.0.2.2', wording: /list.csv, line 2.*CONFIRM_TIME/ },
  ])

  const spellings = [
    '2018-02-05 19:28:23 UTC',
    '2018-02-05T14:28:23.000-05:00',
    '2018-02-05 20:28:23.0004 +0100 CET',
    '2018-02-05 19:28:23+00',
    '05.02.2018 19:28:23',
    '2/5/18 7:28:23 PM',
    'Feb 5th, 2018 at 19:28:23',
    '5-Feb-2018 19:28:23',
    '1517858903',
    '43136.81137731',
  ]
  for (const text of spellings) t.same(readingsOf(text, 'mdy'), [at], text)
  for (const text of ['2018-02-30', 'May', 'May 2018', 'soon', '12']) t.same(readingsOf(text, 'mdy'), [], text)

  const dayOf = async (context, ...dates) => {
    const rows = dates.map((date, index) => `p${index}@example.com,${date}`)
    const { warnings } = await importText(await emptied(context), ['email,joined', ...rows].join('\n'))
    return [new Date((await rowsOf(context, 'subscribers'))[0].confirmed_at).toJSON().slice(0, 10), ...warnings].join()
  }
  t.equal(await dayOf(shared, '03/04/2020', '03/25/2020'), '2020-03-04', 'another row shows the order')
  t.equal(await dayOf(await testContext(t, { env: { CIPHER_DATE_ORDER: 'mdy' } }), '03/04/2020'), '2020-03-04')
  t.match(await dayOf(shared, '03/04/2020'), /^2020-04-03,.*CIPHER_DATE_ORDER.*line 2/)
  t.match(await dayOf(shared, '2999-01-01'), /^20.*cannot be read as a past date/)
})

t.test('a file that cannot be trusted is refused whole, with the cause', async (t) => {
  const text = new Uint8Array([65])
  const refusals = [
    ['', /no subscriber/],
    ['email\n', /no subscriber/],
    ['email\nann', /no subscriber.*Line 2/],
    [zipSync({ '[Content_Types].xml': text, 'xl/workbook.xml': text }), /spreadsheet.*Save As/],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), /spreadsheet.*Save As/],
    [zipSync({ 'subscribed.csv': text }), /archive. Unpack/],
    ['<html><table><td>ann@example.com', /web page/],
    ['[{"email": "ann@example.com"}]', /not a CSV/],
    ['email,name\na@example.com,A\nb@example.com,"B\nc@example.com,C\n', /Line 3 opens a quotation mark/],
    ['email,name\nb@example.com,"B\nc@example.com,"C"\n', /Line 2 opens a quotation mark/],
  ]
  await emptied()
  for (const [content, message] of refusals) await t.rejects(importText(shared, content), { code: 'bad_file', message })
  await t.rejects(importText(shared, 'ann@example.com', { name: 'unsubscribed.csv' }), /everyone would be subscribed/)
  t.same(await statuses(shared), {})
})

t.test('an export reads back unchanged, and holds no live formula', async (t) => {
  const row = fc.tuple(
    fc.stringMatching(/^[a-zA-Z'=+-]{1,4}$/),
    fc.constantFrom('active', 'pending', 'unsubscribed', 'bounced', 'complained'),
    fc.subarray(['general', 'devsecops', 'cloud_security']),
    fc.constantFrom('footer', 'demo', '=1+1', 'a;b,"c"', 'é'),
    fc.constantFrom('', '2020-01-02T03:04:05.678Z'),
  )
  const property = fc.asyncProperty(fc.array(row, { minLength: 1 }), async (rows) => {
    const lines = rows.map(([local, status, lists, ...rest], n) => [
      `${local}@e${n}.com`,
      status,
      lists.join(' '),
      ...rest,
    ])
    const report = await importText(await emptied(), `email,status,lists,source,confirmed_at\n${csvLines(lines)}`)
    const first = await exported(shared)
    await importText(await emptied(), first)
    return report.invalid === 0 && first === (await exported(shared)) && !/(^|,)"?[=+@-]/m.test(first)
  })
  await t.resolves(fc.assert(property, { seed: 1, numRuns: 25 }))
})

t.test('the address rule', async (t) => {
  const accepted = ['a@b.co', "o'neil+x@example.com", `${'a'.repeat(64)}@example.com`, '!#$%&`*+/=?^{|}~@example.com']
  for (const address of accepted) t.equal(normaliseAddress(address), address)
  const refused = ['a@b', 'a..b@example.com', '.a@example.com', 'a@-b.com', 'a@b.com.', 'a b@example.com', 'a@b.123']
  refused.push(
    `${'a'.repeat(65)}@example.com`,
    'a@example.com\r\n',
    '"a"@example.com',
    'a@[192.0.2.1]',
    'é@example.com',
  )
  for (const address of refused) t.equal(normaliseAddress(address), null, JSON.stringify(address))
})
