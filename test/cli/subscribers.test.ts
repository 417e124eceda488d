import { existsSync, readFileSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import t from 'tap'
import { leadFromVisit } from '../../server/services/leads/from-visit.ts'
import { signUp } from '../../server/services/subscribers/sign-up.ts'
import { runCipher, startCipher } from '../support/cli.ts'
import { testContext } from '../support/context.ts'
import { temporaryFolder } from '../support/folders.ts'
import { mailingList } from '../support/sending.ts'
import { saveFile, statuses } from '../support/subscribers.ts'
import { until } from '../support/until.ts'

const inFolder = (dataDir) => (args, input) => runCipher(['subscribers', ...args], { dataDir, input })

t.test('a list is previewed, imported, shown, exported and erased', async (t) => {
  const dataDir = join(temporaryFolder(), 'data')
  const subscribers = inFolder(dataDir)
  const file = saveFile('Email,Status\nann@example.com,active\nbob@example.com,cleaned\nnobody,active\n')

  const preview = await subscribers(['import', file, '--dry-run'])
  t.equal(preview.stdout, 'Dry run, nothing changed: 1 added, 0 already there, 1 kept out, 1 invalid.\n')
  t.match(preview.stderr, /Line 2: ann@example.com added\nLine 3: bob.* kept out. Bounced.*\nLine 4: "nobody" invalid/)
  const tooLarge = saveFile('')
  truncateSync(tooLarge, 101 * 1024 * 1024)
  t.match(await subscribers(['import', tooLarge]), { code: 2, stderr: /limit of 100 MB/ })
  t.match(await subscribers(['import', dataDir]), { code: 2, stderr: /no such file/ })
  t.notOk(existsSync(dataDir), 'neither a dry run nor a bad file makes a database')

  const imported = await subscribers(['import', '-', '--lists', 'devsecops', '--json'], readFileSync(file))
  t.has(imported.json(), { added: 1, kept_out: 1, rows: [{ line: 2, email: 'ann@example.com', verdict: 'added' }] })
  t.match((await subscribers(['show', 'ANN@example.com'])).stdout, /Status: +active\nLists: +devsecops.*imported/s)

  const copy = inFolder(temporaryFolder())
  const out = join(dataDir, 'export.csv')
  await subscribers(['export', '--out', out])
  await copy(['import', out])
  t.equal(`\ufeff${(await copy(['export'])).stdout}`, readFileSync(out, 'utf8'))

  t.same((await subscribers(['erase', 'ann@example.com', '--json'])).json(), {
    success: true,
    subscription: true,
    submissions: 0,
  })
  t.match(await subscribers(['show', 'ann@example.com']), { code: 2, stderr: /Nothing is held.*erased on/ })
  t.match((await subscribers(['import', file])).stderr, /Line 2: ann@example.com kept out. Erased/)
  t.match(await subscribers(['erase', 'ann']), { code: 2, stderr: /valid email address/ })
})

t.test('a person is shown with where they came from', async (t) => {
  const context = await testContext(t)
  const lead = leadFromVisit(context.config, { url: '/about?utm_campaign=spring' })
  await signUp(context, { email: 'ann@example.com', lists: ['general'], source: 'footer', ipAddress: '::1', lead })
  const { stdout } = await inFolder(context.config.dataDir)(['show', 'ann@example.com'])
  t.match(stdout, /Landing page: +\/about\nUTM campaign: +spring\n/)
})

t.test('an import that is killed can be run again', async (t) => {
  const context = await testContext(t)
  const { dataDir } = context.config
  const file = saveFile(Array.from({ length: 8000 }, (_, n) => `p${n}@example.com`).join('\n'))
  const { child, finished } = startCipher(['subscribers', 'import', file], { dataDir })
  await until(async () => (await statuses(context))['p0@example.com'])
  child.kill('SIGKILL')
  await finished

  const { added, existing, rows } = (await inFolder(dataDir)(['import', file, '--json', '--all'])).json()
  t.same([added + existing, rows.length], [8000, 8000])
  t.equal((await context.db.selectFrom('consent_events').select('id').execute()).length, 8000)
})

t.test('two spellings of an address on two lists get one message', async (t) => {
  const { relay, cipher, send } = await mailingList(t, { subscribers: 0 })
  await cipher(['subscribers', 'import', saveFile('Ann@Example.com\nx@bücher.example'), '--lists', 'general'])
  await cipher(['subscribers', 'import', saveFile('ann@example.com\nx@xn--bcher-kva.example'), '--lists', 'devsecops'])
  t.has(await send(['--lists', 'general,devsecops']), { code: 0 })
  t.equal(relay.received.length, 2)
  t.match(relay.received.map(({ raw }) => /^To: (.*)/m.exec(raw)[1]).sort(), [
    'Ann@example.com',
    'x@xn--bcher-kva.example',
  ])
})
