import { ann, createAdmin } from './admin.ts'
import { openPage } from './browser.ts'
import { startServer } from './cli.ts'
import { testContext } from './context.ts'

/** A real `cipher serve` with an admin, `ann`. Its `context` is on the same database, for arranging and checking. */
export async function startOffice(t, options = {}) {
  const server = await startServer(t, options)
  const env = Object.fromEntries(Object.entries(server.env).map(([name, value]) => [name, String(value)]))
  const context = await testContext(t, { dataDir: server.dataDir, env })
  return { ...server, context, admin: await createAdmin(context, 'test', ann) }
}

/** Fills in the login form that the page shows, and sends it. */
export async function submitLogin(page, { username, password } = ann) {
  await page.getByLabel('Username or email').fill(username)
  await page.getByRole('main').getByLabel('Password', { exact: true }).fill(password)
  await page.getByRole('button', { name: 'Login' }).click()
}

/** A fresh page at a path of the back office, logged in as `ann`. The options are those of `openPage`. */
export async function openOffice(t, browser, office, path, options = {}) {
  const page = await openPage(t, browser, options)
  await page.goto(office.url + path)
  await submitLogin(page)
  await page.getByText('Last updated').waitFor()
  return page
}

/** Ends every session on the server, as time would. */
export async function expireSessions({ context }) {
  await context.db.deleteFrom('sessions').execute()
}
