import t from 'tap'
import { openPost } from '../../server/services/posts/records.ts'
import { savePost } from '../../server/services/posts/save.ts'
import { expireSessions, openOffice, startOffice, submitLogin } from '../support/admin-browser.ts'
import { accessibilityFaults, failedRequest, launchBrowser, visit } from '../support/browser.ts'
import { outboxMailTo } from '../support/outbox.ts'
import { png, richBody } from '../support/posts.ts'
import { wordFile } from '../support/word/file.ts'
import { h1, title } from '../support/word/markup.ts'

const office = await startOffice(t)
const browser = await launchBrowser(t)
const open = (t, query = '', options = {}) =>
  openOffice(t, browser, office, `/admin/posts${query}`, { allow: [failedRequest], ...options })

const button = (scope, name) => scope.getByRole('button', { name, exact: true })
const field = (page, name) => page.getByRole('textbox', { name, exact: true })
const article = (page) => page.frameLocator('[title="Article preview"]')
const statusOf = async (path) => (await fetch(office.url + path)).status

async function choose(page, name, files) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()])
  const given = Object.entries(files)
  await chooser.setFiles(
    given.map(([name, content]) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) })),
  )
}

t.test('a post is written, previewed, tested, published, featured and taken down', async (t) => {
  const page = await open(t)
  await page.getByRole('table', { name: 'Posts' }).waitFor()
  t.same(await accessibilityFaults(page), [])
  await button(page, 'New Post').click()
  await button(page, 'Publish').click()
  await page.getByRole('alert').getByText('The post has no title.').waitFor()

  await field(page, 'Title').fill('Token Theft')
  await field(page, 'Text').fill('Rotate keys')
  await field(page, 'Text').selectText()
  await button(page, 'Bold').click()
  await choose(page, 'Picture', { 'fake.png': 'words' })
  await page.getByText('fake.png is not a real PNG, JPEG or WebP').waitFor()
  await choose(page, 'Picture', { 'The map.png': png() })
  await article(page).getByAltText('The map').waitFor()
  t.equal(await article(page).locator('.prose strong').innerText(), 'Rotate keys')
  t.same(await accessibilityFaults(page), [])

  await field(page, 'Slug').fill('proactive-security-trends')
  await button(page, 'Save Draft').click()
  await page.getByRole('alert').getByText('is taken by the post').waitFor()
  await field(page, 'Slug').clear()
  await page.keyboard.press('Control+s')
  await page.waitForURL(/open=1001/)
  t.equal(await statusOf('/blog/token-theft'), 404)

  await button(page, 'Preview Email').click()
  await page.getByLabel('Test email addresses').fill('me@example.com')
  await button(page, 'Send Test').click()
  t.match((await outboxMailTo(office.dataDir, 'me@example.com')).html, 'alt="The map"')
  await button(page, 'Close').click()

  await button(page, 'Publish').click()
  await page.getByRole('link', { name: 'Send as a campaign' }).click()
  await page.getByRole('option', { name: /Token Theft/, selected: true }).waitFor({ state: 'attached' })
  await page.getByRole('link', { name: 'Posts', exact: true }).click()
  await button(page, 'Feature Token Theft').click()
  await page.getByRole('row', { name: /Token Theft.*Featured/ }).waitFor()
  await button(page, 'Unpublish Token Theft').click()
  await button(page, 'Unpublish').click()
  await button(page, 'Delete Token Theft').waitFor()
  t.equal(await statusOf('/blog/token-theft'), 404)
})

t.test('a post starts from Word or Markdown, and reads well on a phone', async (t) => {
  const page = await open(t, '', { viewport: { width: 375, height: 740 } })
  const overflows = () => page.evaluate(() => document.documentElement.scrollWidth > innerWidth)
  const body = [title('From Word'), h1('Findings'), 'Nothing was found.']
  await choose(page, 'From Word', { 'a.docx': wordFile(body, { header: ['TLP:AMBER'] }) })
  await page.getByRole('alert').getByText('marked TLP:AMBER').waitFor()
  await choose(page, 'From Word', { 'a.docx': wordFile(body) })
  t.equal(await field(page, 'Text').inputValue(), '## Findings\n\nNothing was found.\n')
  await page.getByRole('link', { name: 'All posts' }).click()
  await page.getByRole('link', { name: 'From Word' }).waitFor()
  t.notOk(await overflows())

  const markdown = `---\ntitle: ${'W'.repeat(60)}\nslug: rich\nlayout: post\n---\n${richBody('map.png')}\n\`\`\`\n${'long '.repeat(60)}\n\`\`\``
  await choose(page, 'From Markdown', { 'rich.md': markdown, 'map.png': png(900, 300) })
  await page.getByText('"layout" in the front matter was ignored.').waitFor()
  await button(page, 'Publish').click()
  await page.getByText('Post published.').waitFor()
  t.notOk(await overflows())

  await visit(page, `${office.url}/blog`)
  t.notOk(await overflows())
  await visit(page, `${office.url}/blog/rich`)
  t.equal(await page.locator('.prose').getByText('<script>alert(1)</script>').count(), 1)
  t.notOk(await overflows())
  t.same(await accessibilityFaults(page), [])
})

t.test('unsaved work outlasts a reload and an expired session', async (t) => {
  const page = await open(t, '?open=6')
  await article(page).locator('h1').waitFor()
  await field(page, 'Text').fill(`${await field(page, 'Text').inputValue()}\nAn afterword.`)
  const isInView = (part) => part.getBoundingClientRect().top < innerHeight
  t.ok(await article(page).getByText('An afterword.').evaluate(isInView), 'the preview follows the change')
  await field(page, 'Text').fill('Typed before the reload.')
  await page.reload()
  t.equal(await field(page, 'Text').inputValue(), 'Typed before the reload.')

  await field(page, 'Title').fill('Typed before the end')
  await page.keyboard.press('Control+s')
  await page.getByText('The site is unchanged').waitFor()
  t.not((await openPost(office.context, 6)).title, 'Typed before the end', 'the key does not publish')
  await expireSessions(office)
  await submitLogin(page)
  t.equal(await field(page, 'Title').inputValue(), 'Typed before the end')
  await button(page, 'Publish Changes').click()
  await page.getByText('Changes published.').waitFor()
  t.match(await openPost(office.context, 6), { title: 'Typed before the end', body: 'Typed before the reload.' })
  t.same(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('unsaved'))), [])
})

t.test('the second editor is told, and chooses whose version stands', async (t) => {
  const page = await open(t, '?open=7')
  async function saveAsBob(title) {
    const post = await openPost(office.context, 7)
    await savePost(office.context, 'bob', { fields: { ...post, title }, publish: true, over: post })
  }
  await field(page, 'Title').fill('By Ann')
  await saveAsBob('By Bob')
  await button(page, 'Publish Changes').click()
  await page.getByText('bob changed this post after you opened it').waitFor()
  await button(page, 'Keep Mine').click()
  await button(page, 'Keep Mine').waitFor({ state: 'detached' })
  await button(page, 'Publish Changes').click()
  await page.getByText('Changes published.').waitFor()
  t.equal((await openPost(office.context, 7)).title, 'By Ann')

  await saveAsBob('By Bob again')
  await button(page, 'Discard Mine, Load Theirs').click()
  await article(page).getByRole('heading', { name: 'By Bob again' }).waitFor()
})

t.test('a post’s waiting campaign is updated after an edit, and cancelled after it is unpublished', async (t) => {
  const { slug } = await openPost(office.context, 5)
  await office.cipher(['seed', '--subscribers', '1'])
  await office.cipher(['blog', 'send', slug, '--lists', 'general', '--at', '2037-01-05T08:00', '--yes'])
  const campaign = () => office.context.db.selectFrom('campaigns').selectAll().executeTakeFirstOrThrow()
  const { due_at } = await campaign()

  const page = await open(t, '?open=5')
  await page.getByText('Campaign 1 is scheduled').waitFor()
  t.equal(await button(page, 'Update Campaign').count(), 0)
  await field(page, 'Title').fill('Mended')
  await button(page, 'Publish Changes').click()
  await button(page, 'Update Campaign').click()
  await button(page, 'Update It').click()
  await page.getByText('Campaign 1 now has this version.').waitFor()
  t.match(await campaign(), { subject: /Mended$/, status: 'scheduled', due_at })

  await page.getByRole('link', { name: 'All posts' }).click()
  await button(page, 'Unpublish Mended').click()
  await page.getByText('and will be paused').waitFor()
  await button(page, 'Unpublish').click()
  await page.getByText('Campaign 1 is paused').waitFor()
  await button(page, 'Cancel Campaign').click()
  await button(page, 'Yes, cancel it').click()
  await page.getByText('Campaign 1 is cancelled.').waitFor()
  t.equal((await campaign()).status, 'cancelled')
})
