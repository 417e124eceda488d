import type { Page } from 'playwright-core'
import t, { type Test } from 'tap'
import type { Role } from '../../client/shared/roles.ts'
import { changeRole } from '../../server/services/admins/manage.ts'
import { seedDemoRows } from '../../server/services/demo/seed.ts'
import { ann, createAdmin } from '../support/admin.ts'
import { openOffice, startOffice, submitLogin } from '../support/admin-browser.ts'
import { accessibilityFaults, failedRequest, launchBrowser, openPage, shows } from '../support/browser.ts'
import { styled } from '../support/sending.ts'

const browser = await launchBrowser(t)
const office = await startOffice(t)
await seedDemoRows(office.context, { subscribers: 3, submissions: 2 })

const tabsOf = (page: Page) => page.getByRole('navigation', { name: 'Back office' }).getByRole('link')
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })

/** Unless it is allowed, a refused call fails the test, so no tab may ask for more than its role has. */
async function logIn(t: Test, username: string, role: Role, allow: RegExp[] = []): Promise<Page> {
  const account = { username, password: ann.password }
  await createAdmin(office.context, 'test', { ...account, role })
  const page = await openPage(t, browser, { allow })
  await page.goto(`${office.url}/admin`)
  await submitLogin(page, account)
  await page.getByText('Last updated').waitFor()
  return page
}

const writing = ['Posts', 'Blog Campaigns', 'CTI Briefings']
const cases: [Role, string, string[], RegExp][] = [
  ['editor', 'CTI Briefing Manager', [...writing, 'Settings'], /Audit log|Read it here/],
  [
    'analyst',
    'CTI Briefing Manager',
    [...writing, 'Approvals', 'Settings'],
    /Audit log|Send Campaign|Recent Campaigns|"(Feature|Unpublish) /,
  ],
  ['sales', 'Contact Submissions', ['Contact Submissions', 'Settings'], /Audit log|Delete submission/],
]
for (const [role, home, tabs, absent] of cases) {
  t.test(`the role ${role} starts at its work, and is shown nothing that it cannot use`, async (t) => {
    const page = await logIn(t, role, role)
    await page.getByRole('heading', { name: home, level: 1 }).waitFor()
    t.same(await tabsOf(page).allInnerTexts(), tabs)
    for (const tab of tabs) {
      await tabsOf(page).getByText(tab).click()
      await page.waitForFunction(
        (tab) => document.title.startsWith(tab) && !/Loading/.test(document.body.textContent),
        tab,
      )
      t.notMatch(await page.getByRole('main').ariaSnapshot(), absent, tab)
    }
  })
}

t.test("an analyst's desk asks for nothing beyond the role", async (t) => {
  const page = await logIn(t, 'ada', 'analyst')
  await page.locator('input[type=file]').setInputFiles(styled)
  await button(page, 'Go to Sending').click()
  await page.getByLabel('Test email addresses').fill(ann.email)
  await button(page, 'Send Test').click()
  await t.resolves(page.getByText('Test CTI briefing sent to 1 recipients').waitFor())
})

t.test('an open page follows a change of role', async (t) => {
  const page = await logIn(t, 'bob', 'admin', [failedRequest])
  await changeRole(office.context, 'test', 'bob', 'sales')
  await tabsOf(page).getByText('Subscribers').click()
  await shows(t, page, 'The role Sales cannot open this tab')
  t.same(await tabsOf(page).allInnerTexts(), ['Contact Submissions', 'Settings'])
})

t.test('an admin changes a role, and creates and revokes a token', async (t) => {
  await createAdmin(office.context, 'test', { username: 'eve', password: ann.password, role: 'analyst' })
  const page = await openOffice(t, browser, office, '/admin/settings?section=admins')
  async function confirm(action: string): Promise<void> {
    await page.getByLabel('Your current password').fill(ann.password)
    await button(page, action).click()
  }

  await button(page, 'Change the role of eve').click()
  await page.getByLabel('Role', { exact: true }).selectOption('Editor')
  await confirm('Change Role')
  await shows(t, page.getByRole('listitem').filter({ hasText: /^eve/ }), 'Editor')

  await page.getByRole('link', { name: 'Tokens' }).click()
  await button(page, 'Create token').click()
  await page.getByLabel('Name', { exact: true }).fill('crm')
  await confirm('Create')
  const headers = { authorization: `Bearer ${await page.getByText(/^cipher_/).innerText()}` }
  const call = async (): Promise<number> => (await fetch(`${office.url}/api/admin/submissions`, { headers })).status
  t.equal(await call(), 200)
  t.same(await accessibilityFaults(page), [])
  await button(page, 'I have saved it').click()

  await button(page, 'Revoke crm').click()
  await confirm('Revoke')
  await shows(t, page, 'No tokens yet')
  t.equal(await call(), 401)
})
