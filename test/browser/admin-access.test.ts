import { readFileSync } from 'node:fs'
import { TOTP } from 'otpauth'
import t from 'tap'
import { unlockAdmin } from '../../server/services/admins/manage.ts'
import { raiseAlert } from '../../server/services/alerts.ts'
import { ann, createAdmin } from '../support/admin.ts'
import { expireSessions, openOffice, startOffice, submitLogin } from '../support/admin-browser.ts'
import { accessibilityFaults, failedRequest, launchBrowser, openPage } from '../support/browser.ts'
import { startServer } from '../support/cli.ts'
import { refusal, startRelay } from '../support/relay.ts'

const browser = await launchBrowser(t)
const relay = await startRelay(t)
const office = await startOffice(t, { env: relay.env })
const allow = [failedRequest]

const press = (page, name) => page.getByRole('button', { name, exact: true }).click()
const field = (page, label) => page.getByLabel(label, { exact: true })
const see = (page, text) => page.getByText(text).first().waitFor()

async function openAs(t, username, path) {
  const admin = { username, password: ann.password }
  await createAdmin(office.context, 'test', admin)
  const page = await openPage(t, browser, { allow })
  await page.goto(office.url + path)
  await submitLogin(page, admin)
  return { page, admin }
}

t.test('a newcomer follows the printed link, and learns that mail is not leaving', async (t) => {
  const server = await startServer(t)
  const page = await openPage(t, browser, { viewport: { width: 375, height: 700 } })
  await page.goto(/http\S+#\w+/.exec(server.output.stdout)[0])
  await field(page, 'Username').fill('grace')
  await field(page, 'Password').fill(ann.password)
  t.same(await accessibilityFaults(page), [])
  await press(page, 'Create admin')

  await see(page, 'Mail is not leaving')
  await see(page, 'No submissions found')
  t.equal(page.url(), `${server.url}/admin/submissions`)
  t.match(await page.getByRole('banner').innerText(), /Last updated[\s\S]*G\s+grace\s+Administrator/)
  await press(page, 'Logout')
  await field(page, 'Username or email').waitFor()
  await page.reload()
  await field(page, 'Username or email').waitFor()
})

t.test('the login form checks, warns and locks', async (t) => {
  const page = await openPage(t, browser, { allow })
  await page.clock.install()
  await page.goto(`${office.url}/admin`)
  await press(page, 'Login')
  t.same(await page.getByRole('alert').allInnerTexts(), ['Username is required', 'Password is required'])
  await press(page, 'Show password')
  t.equal(await field(page, 'Password').getAttribute('type'), 'text')
  await submitLogin(page, { username: 'nobody', password: 'short' })
  t.equal(await page.getByRole('alert').innerText(), 'Invalid credentials')

  const guess = { username: 'nobody', password: 'not the password' }
  for (const [index, warning] of [
    null,
    '3 attempts remaining',
    '2 attempts remaining',
    '1 attempt remaining',
  ].entries()) {
    await submitLogin(page, guess)
    await see(page, `${index + 1}/5 attempts`)
    t.same(await page.getByRole('status').allInnerTexts(), warning ? [warning] : [])
    t.equal(await field(page, 'Password').inputValue(), '')
  }
  await submitLogin(page, guess)
  await see(page, 'Account Temporarily Locked')
  t.match(await page.getByRole('timer').innerText(), /^(30:00|29:\d\d)$/)
  t.ok(await page.getByRole('button', { name: 'Login' }).isDisabled())
  t.same(await accessibilityFaults(page), [])

  await office.context.db
    .updateTable('login_failures')
    .set({ expires_at: Date.now() + 8 * 60_000 })
    .execute()
  await submitLogin(page, guess)
  await see(page, 'try again in 8 minutes')
  t.match(await page.getByRole('timer').innerText(), /^(08:00|07:\d\d)$/, 'the countdown is the time really left')
  await page.clock.fastForward('08:01')
  await page.getByRole('alert').waitFor({ state: 'detached' })

  await page.route('**/api/admin/login', (route) => route.abort(), { times: 1 })
  await submitLogin(page)
  await see(page, 'Network error. Please check your connection.')
  await page.route('**/api/admin/login', (route) => route.fulfill({ status: 429 }))
  await submitLogin(page)
  await see(page, 'Too many login attempts. Please try again later.')
  t.match(await page.getByRole('timer').innerText(), /^(15:00|14:\d\d)$/)
})

t.test('a lock says where it holds, and the form lets a colleague or an unlocked admin in', async (t) => {
  const { page, admin } = await openAs(t, 'finn', '/admin/settings?section=admins')
  await press(page, 'Logout')
  for (const words of ['1/5', '2/5', '3/5', '4/5', 'Account Temporarily Locked']) {
    await submitLogin(page, { ...admin, password: 'not the password' })
    await see(page, words)
  }
  const colleague = await openOffice(t, browser, office, '/admin/settings?section=admins')
  await see(colleague, 'Locked on 1 known browser')
  await field(page, 'Username or email').fill('ann')
  t.ok(await page.getByRole('button', { name: 'Login' }).isEnabled(), 'the lock is not on another name')

  await submitLogin(page, admin)
  await see(page, 'Account Temporarily Locked')
  await unlockAdmin(office.context, 'test', 'finn')
  await submitLogin(page, admin)
  await see(page, 'Every admin can do everything here.')
  t.equal(await page.getByText('Locked').count(), 0)
})

t.test('a logout that did not reach the server says so, and is finished by a reload', async (t) => {
  const { page } = await openAs(t, 'gus', '/admin/settings')
  const isLoggedIn = async () => (await (await page.request.get(`${office.url}/api/admin/verify`)).json()).valid
  await see(page, 'Second factor')
  await page.route('**/logout', (route) => route.abort(), { times: 2 })
  await press(page, 'Logout')
  await see(page, 'The logout did not reach the server')
  await page.reload()
  await see(page, 'The logout did not reach the server')
  t.ok(await isLoggedIn())
  await page.reload()
  await field(page, 'Username or email').waitFor()
  t.same([await isLoggedIn(), await page.getByText('did not reach').count()], [false, 0])
})

t.test('a logout made offline is finished when the network returns', async (t) => {
  const { page } = await openAs(t, 'hal', '/admin/settings')
  await see(page, 'Second factor')
  await page.context().setOffline(true)
  await press(page, 'Logout')
  await see(page, 'The logout did not reach the server')
  await page.context().setOffline(false)
  await see(page, 'You are logged out.')
  t.has(await (await page.request.get(`${office.url}/api/admin/verify`)).json(), { valid: false })
})

t.test('an expired session hides the work until the same admin is back', async (t) => {
  const page = await openOffice(t, browser, office, '/admin/settings?section=admins', { allow })
  async function draftAndExpire(username) {
    await press(page, 'Add admin')
    await field(page, 'Username').fill(username)
    await field(page, 'Password').fill(ann.password)
    await field(page, 'Your current password').fill(ann.password)
    await expireSessions(office)
    await press(page, 'Add')
    await see(page, 'Your session has ended')
  }

  await draftAndExpire('bob')
  t.notOk(await page.getByText('Add an admin').isVisible())
  t.same(await accessibilityFaults(page), [])
  await submitLogin(page)
  await page.getByRole('dialog').waitFor()
  t.equal(await field(page, 'Username').inputValue(), 'bob')
  t.same(await accessibilityFaults(page), [])
  await press(page, 'Add')
  await page.getByRole('button', { name: 'Remove bob' }).waitFor()

  await draftAndExpire('carol')
  await submitLogin(page, { ...ann, username: 'bob' })
  await page.getByRole('button', { name: 'Remove ann' }).waitFor()
  t.equal(await field(page, 'Username').count(), 0, 'another admin does not inherit it')
})

t.test('an admin sets up a second factor and logs in with a recovery code', async (t) => {
  const { page, admin } = await openAs(t, 'dana', '/admin/settings')
  await press(page, 'Set up')
  await field(page, 'Your current password').fill(admin.password)
  await page.keyboard.press('Enter')
  const secret = await page.getByRole('dialog').locator('code').innerText()
  t.same(await accessibilityFaults(page), [])
  await page.keyboard.type(new TOTP({ secret }).generate())
  await press(page, 'Turn on')
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')])
  const codes = readFileSync(await download.path(), 'utf8')
    .trim()
    .split('\n')
  t.equal(codes.length, 10)
  for (const dismiss of [() => page.keyboard.press('Escape'), () => page.evaluate(() => history.back())]) {
    await dismiss()
    await press(page, 'Keep Open')
    await page.locator('button:focus', { hasText: 'Download' }).waitFor()
  }
  await press(page, 'I have saved them')
  await page.locator('button:focus', { hasText: 'Turn off' }).waitFor()

  await press(page, 'Logout')
  await submitLogin(page, admin)
  await field(page, 'Authentication code').fill(codes[0])
  await press(page, 'Login')
  await see(page, '9 recovery codes left')
  t.same(await accessibilityFaults(page), [])
})

t.test('an admin changes their password from the keyboard, and finds it in the audit log', async (t) => {
  const { page, admin } = await openAs(t, 'erin', '/admin/settings')
  await page.getByRole('button', { name: 'Change password' }).press('Enter')
  await page.keyboard.type('not the password')
  await field(page, 'New password').fill('a better password')
  await page.keyboard.press('Enter')
  await see(page, 'Your current password is not right.')
  await field(page, 'Your current password').fill(admin.password)
  await page.keyboard.press('Enter')
  await see(page, 'Your password is changed.')
  await page.locator('button:focus', { hasText: 'Change password' }).waitFor()

  await page.getByRole('link', { name: 'Audit log' }).click()
  await field(page, 'Search the audit log').pressSequentially('admin.password')
  await page.reload()
  await see(page, 'Showing 1 to 1 of 1')
  t.match(await page.getByRole('row').last().innerText(), /erin\s+admin\.password/)
  t.same(await accessibilityFaults(page), [])
})

t.test('alerts are shown as text until dismissed, and a test mail reports what the relay said', async (t) => {
  await raiseAlert(office.context, 'cap', '<b>A cap</b> was hit')
  const page = await openOffice(t, browser, office, '/admin/settings?section=system')
  await see(page, '<b>A cap</b> was hit')
  t.equal(await page.getByText('Mail is not leaving').count(), 0)

  async function sendTo(address, outcome) {
    await field(page, 'Send to').fill(address)
    await press(page, 'Send test mail')
    await see(page, outcome)
  }
  await sendTo(ann.email, 'The relay accepted the test mail.')
  t.equal((await relay.mailTo(ann.email)).subject, 'Test mail from Cipher')
  relay.on.recipient = () => Promise.reject(refusal(550, '5.1.1 No such user'))
  await sendTo('gone@example.com', 'No such user')
  relay.on.from = () => Promise.reject(refusal(421, '4.3.2 Closed for repairs'))
  await sendTo(ann.email, 'Closed for repairs')
  t.same(await accessibilityFaults(page), [])

  await press(page, 'Dismiss alert')
  await page.getByText('was hit').waitFor({ state: 'detached' })
})
