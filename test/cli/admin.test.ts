import { readdirSync } from 'node:fs'
import t from 'tap'
import { ann, createAdmin, visitor } from '../support/admin.ts'
import { runCipher, startServer } from '../support/cli.ts'
import { rowsOf } from '../support/contact.ts'
import { testApp } from '../support/context.ts'
import { temporaryFolder } from '../support/folders.ts'

t.test('a refused admin leaves no database behind', async (t) => {
  const dataDir = temporaryFolder()
  const cases = [
    [['ann'], ann.password, '--password-stdin'],
    [['ann', ann.password], '', 'too many arguments'],
    [['ann', '--password-stdin'], 'short\n', '8 to 256 characters'],
    [['ann', '--password-stdin'], 'one line\nand another\n', 'one line'],
    [['ann', '--role', 'boss'], '', 'no role called "boss"'],
    [['a n n', '--password-stdin'], ann.password, 'A username has'],
    [['ann', '--email', 'ann', '--password-stdin'], ann.password, 'email address'],
  ]
  for (const [args, input, cause] of cases) {
    t.match(await runCipher(['admin', 'create', ...args], { dataDir, input }), { code: 2, stderr: cause })
  }
  t.same(readdirSync(dataDir), [])
})

t.test('an admin from creation to removal', async (t) => {
  const dataDir = temporaryFolder()
  const admin = (args, input = '') => runCipher(['admin', ...args], { dataDir, input })
  const created = await admin(['create', 'ann', '--email', ann.email, '--password-stdin'], `${ann.password}\r\n`)
  t.match(created, { code: 0, stdout: 'Created the admin ann', stderr: 'Created the database' })
  t.match(await admin(['create', 'Ann', '--password-stdin'], ann.password), { code: 2, stderr: 'already exists' })
  t.match(await admin(['unlock', 'bob']), { code: 2, stderr: 'no admin named bob' })

  const { app, context } = await testApp(t, { dataDir })
  const browser = visitor(app)
  for (let guess = 0; guess < 5; guess++) await browser.logIn({ password: 'not the password' })
  t.match((await admin(['list', '--json'])).json(), [{ username: 'ann', email: ann.email, is_locked: true }])
  t.match((await admin(['list'])).stdout, 'yes, on new browsers')
  await admin(['unlock', 'ann'])
  t.equal((await browser.logIn()).statusCode, 200)

  const password = ' spaces count '
  await admin(['password', 'ann', '--password-stdin'], password)
  t.notOk(await browser.isLoggedIn())
  t.equal((await browser.logIn({ password })).statusCode, 200)

  await context.db
    .updateTable('admins')
    .set({ totp_secret: 'A'.repeat(32) })
    .execute()
  await admin(['reset-2fa', 'ann'])
  t.notOk(await browser.isLoggedIn())
  t.equal((await browser.logIn({ password })).statusCode, 200)

  t.match(await admin(['remove', 'ann']), { code: 0, stderr: 'No admin is left' })
  t.notOk(await browser.isLoggedIn())
  const byCommand = (await rowsOf(context, 'audit_log')).filter(({ actor }) => actor.startsWith('cli:'))
  t.same(
    byCommand.map(({ action }) => action),
    ['admin.create', 'admin.unlock', 'admin.password', 'second_factor.off', 'admin.remove'],
  )
})

t.test('roles and tokens', async (t) => {
  const dataDir = temporaryFolder()
  const cipher = (...args: string[]) => runCipher(args, { dataDir, input: ann.password })
  const { app, context } = await testApp(t, { dataDir })
  await createAdmin(context, 'test', ann)
  t.match(await cipher('admin', 'create', 'bob', '--role', 'analyst', '--password-stdin'), {
    stdout: /analyst bob.*admin\/cti/,
  })
  t.match(await cipher('admin', 'role', 'ann', 'sales'), { code: 2, stderr: 'last admin' })
  t.match(await cipher('admin', 'remove', 'ann'), { code: 2, stderr: 'last admin' })
  t.match(await cipher('admin', 'role', 'bob', 'Editor'), { code: 0, stdout: 'bob now has the role editor' })
  t.match((await cipher('admin', 'list', '--json')).json(), [{ role: 'admin' }, { role: 'editor' }])

  t.match(await cipher('tokens', 'create', 'crm'), { code: 2, stderr: '--role' })
  const { token } = (await cipher('tokens', 'create', 'crm', '--role', 'sales', '--json')).json()
  const call = () => app.inject({ url: '/api/admin/submissions', headers: { authorization: `Bearer ${token}` } })
  t.equal((await call()).statusCode, 200)
  t.match((await cipher('tokens', 'list')).stdout, /^crm +sales +cli:\S+ +\S+Z +\S+Z$/m)
  t.match(await cipher('tokens', 'revoke', 'crm'), { code: 0 })
  t.equal((await call()).statusCode, 401)
})

t.test('the server offers a setup link only while there is no admin', async (t) => {
  const first = await startServer(t)
  const [, token] = /\/admin\/setup#(\w{32})$/m.exec(first.output.stdout)
  await first.cipher(['admin', 'create', 'bob', '--password-stdin'], { input: ann.password })
  const late = await fetch(`${first.url}/api/admin/setup`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ ...ann, token }),
  })
  t.equal(late.status, 410)
  await first.stop()
  t.notMatch((await startServer(t, { dataDir: first.dataDir })).output.stdout, 'setup')
})
