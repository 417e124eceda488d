import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { parse } from 'csv-parse/sync'
import t from 'tap'
import { queueMail } from '../../server/services/queue/queue.ts'
import { submitContact } from '../../server/services/submissions/submit.ts'
import { updateSubmission } from '../../server/services/submissions/update.ts'
import { expireSessions, openOffice, startOffice, submitLogin } from '../support/admin-browser.ts'
import { accessibilityFaults, failedRequest, holdOnce, launchBrowser } from '../support/browser.ts'
import { linkIn } from '../support/outbox.ts'
import { refusal, startRelay } from '../support/relay.ts'
import { addSubmissions } from '../support/submissions.ts'
import { until } from '../support/until.ts'

const relay = await startRelay(t)
const env = { ...relay.env, CIPHER_SALES_EMAIL: 'desk@example.com', CIPHER_TIME_ZONE: 'America/Toronto' }
const office = await startOffice(t, { env })
const { context } = office
const browser = await launchBrowser(t)
const page = await openOffice(t, browser, office, '/admin', { allow: [failedRequest] })

const rows = page.locator('tbody tr')
const dialog = (name) => page.getByRole('dialog', { name })
const [details, replyForm] = [dialog('Submission Details'), dialog('Reply to Submission')]
const press = (name, within = page) => within.getByRole('button', { name, exact: true }).first().click()
const see = (text, within = page) => within.getByText(text).first().waitFor()
const stored = (id) => context.db.selectFrom('submissions').selectAll().where('id', '=', id).executeTakeFirst()

async function startWith(submissions, query = '') {
  await page.unrouteAll()
  await context.db.deleteFrom('submissions').execute()
  const ids = await addSubmissions(context, submissions)
  await page.evaluate(() => sessionStorage.clear())
  await page.goto(`${office.url}/admin/submissions${query}`)
  await see(/\d+ total/)
  return ids
}

t.test('an enquiry is opened from its mail, answered, archived and deleted', async (t) => {
  await see('No submissions found')
  t.equal(await page.getByText('Try adjusting your filters').count(), 0)
  const message = `<img src=x> <b>Is this bold?</b>\n${'We need a test. '.repeat(8)}`.trim()
  const contact = { name: '<i>Zoe</i>', email: 'zoe@example.org', country: 'Canada', message, agree: true }
  await submitContact(context, contact, { ipAddress: '203.0.113.9', filledHoneypot: false })

  await page.goto(linkIn(await relay.mailTo('desk@example.com'), '/admin/submissions?open='))
  await see(message, details)
  t.match(await details.innerText(), /<i>Zoe<\/i>.*Canada.*ID\s+1\s.*203\.0\.113\.9\s+Privacy Agreed\s+Yes/s)
  await see('1 total · 0 new · 1 read')
  t.equal(await rows.locator('td').nth(2).textContent(), `${message.slice(0, 80)}...`)
  t.same(await accessibilityFaults(page), [])

  await press('Reply', details)
  await until(() => replyForm.getByLabel('Message').evaluate((field) => field === document.activeElement))
  await page.keyboard.type('We can start in March.')
  t.notOk(await replyForm.getByLabel('To', { exact: true }).isEditable())
  t.same(await accessibilityFaults(page), [])
  await replyForm.getByLabel('Subject').fill('  ')
  t.ok(await replyForm.getByRole('button', { name: 'Send Reply' }).isDisabled())
  await replyForm.getByLabel('Subject').fill(' Your test ')
  await replyForm.getByRole('button', { name: 'Send Reply' }).dblclick()
  await see('Your reply is on its way.')

  const mail = await relay.mailTo(contact.email)
  t.match(mail, { subject: /^Your test$/, text: /^Hello <i>Zoe<\/i>,\s+Thank you.*\s+We can start in March.\s+Best/ })
  await see(/^Sent$/, details)
  t.match(await details.innerText(), /by ann.*We can start in March/s)

  await details.getByLabel('Status').selectOption('archived')
  await details.getByLabel('Admin Notes').fill('Quote sent')
  await press('Update')
  await see('1 archived')
  t.has(await stored(1), { status: 'archived', admin_notes: 'Quote sent' })

  await press('Delete submission from zoe@example.org')
  await see('Are you sure you want to delete this submission? This action cannot be undone.')
  await press('Cancel')
  t.ok(await stored(1))
  await press('View submission from zoe@example.org')
  await press('Delete', details)
  await press('Delete', page.getByRole('alertdialog'))
  await see('No submissions found')
  t.same([await stored(1), new URL(page.url()).search], [undefined, ''])
})

t.test('filters, order and page live in the URL, and the export follows them', async (t) => {
  const many = Array.from({ length: 44 }, (_, index) => ({ status: index < 4 ? 'archived' : 'new' }))
  await startWith([...many, { message: 'A 100% café' }])
  await see('Showing 1 to 20 of 45')
  await press('Next page')
  await see('Showing 21 to 40 of 45')
  t.ok((await page.locator('tbody').boundingBox()).y > 56, 'the new page is read from its top')
  await press('New 41')
  await see('Showing 1 to 20 of 41')
  await see('Page 1 of 3')

  await press('Filters')
  await page.getByLabel('From Date').fill('2026-03-02')
  await page.getByLabel('To Date').fill('2026-03-02')
  await see('Showing 1 to 20 of 24')
  await press('Contact')
  await page.reload()
  await see('Showing 1 to 20 of 24')
  t.match(await rows.first().innerText(), 'visitor18@example.org')
  t.same(await accessibilityFaults(page), [])

  const [download] = await Promise.all([page.waitForEvent('download'), press('Export CSV')])
  t.match(download.suggestedFilename(), /^contact-submissions-\d{4}-\d\d-\d\d\.csv$/)
  const exported = parse(readFileSync(await download.path()), { bom: true, columns: true })
  t.has(exported, { length: 24, 0: { email: 'visitor18@example.org' } })

  await page.getByLabel('Search').pressSequentially('0% CAFÉ')
  await see('Try adjusting your filters')
  await page.getByLabel('To Date').fill('')
  await see('Showing 1 to 1 of 1')
  await press('Clear Filters')
  await see('Showing 1 to 20 of 45')
})

t.test('a failure is shown, and what was typed is kept', async (t) => {
  const [id] = await startWith([{ status: 'read' }])
  const calls = '**/api/admin/submissions**'
  await page.route(calls, (route) => route.abort())
  await press('Export CSV')
  await see('The export failed. Network error.')
  await press('View submission from visitor1@example.org')
  await details.getByLabel('Admin Notes').fill('Call back')
  await press('Update')
  await see('The submission may not have been updated', details)
  await press('Reply', details)
  await replyForm.getByLabel('Message').fill('A long answer')
  await press('Send Reply')
  await see('The reply may not have been sent', replyForm)
  await page.keyboard.press('Escape')
  await press('Reply', details)
  t.equal(await replyForm.getByLabel('Message').inputValue(), 'A long answer')
  await press('Cancel')

  await page.unroute(calls)
  await press('Update')
  await see('Submission updated.')
  t.has(await stored(id), { admin_notes: 'Call back' })

  await page.route(calls, (route) => route.abort())
  await page.reload()
  await see('Failed to load submissions')
  await page.unroute(calls)
  await press('Try Again')
  await see('Showing 1 to 1 of 1')

  await page.route(calls, (route) => route.abort())
  await page.reload()
  await see('Failed to load submissions')
  await page.context().setOffline(true)
  await page.unroute(calls)
  await page.context().setOffline(false)
  await see('Showing 1 to 1 of 1')
  await page.goto(`${office.url}/admin/submissions?open=9999`)
  await see('There is no such submission', details)
})

t.test('an expired session keeps a drafted reply, and a refused reply is flagged', async (t) => {
  relay.on.recipient = ({ to }) => {
    if (to === 'gone@example.org') throw refusal(550, '5.1.1 No such user')
  }
  await startWith([{ email: 'gone@example.org' }])
  await press('View submission from gone@example.org')
  await details.getByLabel('Admin Notes').fill('Not saved yet')
  await press('Reply', details)
  t.match(await replyForm.getByLabel('Message').inputValue(), /^Hello,\n/)
  await replyForm.getByLabel('Message').fill('Typed over lunch')
  await expireSessions(office)
  await press('Send Reply')
  await submitLogin(page)

  await replyForm.waitFor()
  t.equal(await replyForm.getByLabel('Message').inputValue(), 'Typed over lunch')
  // Only a relay that has just taken other mail is believed at once.
  const message = { subject: 'Hello', html: '<p>Hello</p>', text: 'Hello', token_slot: null }
  await queueMail(context, { kind: 'test', message, recipients: ['alive@example.org'] })
  await relay.mailTo('alive@example.org')
  await press('Send Reply')
  await see('No such user', details)
  t.equal(await details.getByLabel('Admin Notes').inputValue(), 'Not saved yet')
  await press('Close')
  await see('The reply was not delivered.', rows)
})

t.test('Back closes one dialog at a time, and what was typed outlasts it', async (t) => {
  await startWith([{ status: 'read' }])
  const notes = details.getByLabel('Admin Notes')
  const view = () => press('View submission from visitor1@example.org')
  const back = () => page.evaluate(() => history.back())
  await page.getByRole('link', { name: 'Subscribers' }).click()
  await page.getByRole('link', { name: 'Contact Submissions' }).click()
  await view()
  await notes.fill('Ask about scope')
  await press('Reply', details)
  await replyForm.getByLabel('Message').fill('Half an answer')

  await back()
  await replyForm.waitFor({ state: 'detached' })
  t.equal(await notes.inputValue(), 'Ask about scope')
  await back()
  await see('You have unsaved notes and an unsent reply here.', rows)
  await details.waitFor({ state: 'detached' })
  t.equal(page.url(), `${office.url}/admin/submissions`)

  await view()
  await page.keyboard.press('Escape')
  await page.reload()
  await view()
  await press('Reply', details)
  t.equal(await replyForm.getByLabel('Message').inputValue(), 'Half an answer')
  await press('Send Reply')
  await replyForm.waitFor({ state: 'detached' })
  await press('Close')
  await see('You have unsaved notes here.', rows)
  await view()
  t.equal(await notes.inputValue(), 'Ask about scope')
  await press('Discard', details)
  t.equal(await notes.inputValue(), '')
  await press('Close')

  await back()
  await t.resolves(page.waitForURL('**/admin/subscribers'), 'closed dialogs cost no press of Back')
  await page.evaluate(() => history.forward())
  await see('1 replied')
  t.same([await page.getByRole('dialog').count(), await page.getByText('You have').count()], [0, 0])
})

t.test("two admins' notes are merged, never overwritten", async (t) => {
  const [id] = await startWith([{ status: 'read', admin_notes: 'Came from the blog.' }])
  await press('View submission from visitor1@example.org')
  await details.getByLabel('Admin Notes').fill('Came from the blog. Wants a red team.')
  await updateSubmission(context, id, { admin_notes: 'Came from the blog. Called on Monday.' })
  await press('Update')
  await see('The submission was not updated', details)
  await see('Called on Monday.', details)
  t.same(await accessibilityFaults(page), [])
  await press('Keep Both')
  await press('Update')
  await see('Submission updated.')
  t.has(await stored(id), { admin_notes: 'Came from the blog. Called on Monday.\nWants a red team.' })
})

t.test('notes whose answer was lost are not called unsaved, nor doubled by a merge', async (t) => {
  const [id] = await startWith([{ status: 'read' }])
  await press('View submission from visitor1@example.org')
  const notes = details.getByLabel('Admin Notes')
  await notes.fill('Called.')
  const loseAnswer = (route) =>
    route.request().method() === 'GET' ? route.continue() : route.fetch().then(() => route.abort())
  await page.route(`**/submissions/${id}`, loseAnswer)
  await press('Update')
  await see('The submission may not have been updated', details)
  await page.unrouteAll()
  await notes.fill('Called. No answer.')
  await press('Update')
  await press('Keep Both')
  t.equal(await notes.inputValue(), 'Called. No answer.')
})

t.test('what is typed during a slow save or send is kept', async (t) => {
  const [id] = await startWith([{ status: 'new' }])
  const view = () => press('View submission from visitor1@example.org')
  const notes = details.getByLabel('Admin Notes')
  await view()
  await see('0 new')
  await notes.fill('Called.')
  const finishSave = await holdOnce(page, `**/submissions/${id}`)
  await press('Update')
  await notes.fill('Called. No answer.')
  finishSave()
  await details.waitFor({ state: 'detached' })
  await see('You have unsaved notes here.', rows)
  await view()
  await press('Update')
  await details.waitFor({ state: 'detached' })
  t.has(await stored(id), { admin_notes: 'Called. No answer.' })

  await press('Reply to visitor1@example.org')
  const finishSend = await holdOnce(page, '**/reply')
  await press('Send Reply')
  await replyForm.getByLabel('Message').fill('One more thing')
  finishSend()
  await replyForm.waitFor({ state: 'detached' })
  await see('Replied', rows)
  t.equal(await rows.getByText('You have an unsent reply here.').count(), 1)
})

t.test('a reply that is still waiting does not read Replied', async (t) => {
  const held = new AbortController()
  relay.on.recipient = () => held.signal.aborted || once(held.signal, 'abort')
  await startWith([{ status: 'read' }])
  await press('Reply to visitor1@example.org')
  await press('Send Reply')
  await see('Reply waiting', rows)
  t.equal(await rows.getByText('Replied').count(), 0)
  held.abort()
  await see('Replied', rows)
})

t.test('on a phone, the page fits and is worked from the keyboard', async (t) => {
  await page.setViewportSize({ width: 375, height: 700 })
  await startWith([{ name: 'N'.repeat(100), email: `${'e'.repeat(60)}@example.org`, message: 'M'.repeat(2000) }])
  const overflows = (locator) => locator.evaluate((element) => element.scrollWidth > element.clientWidth)
  t.notOk(await overflows(page.locator('html')))
  t.notOk(await overflows(page.getByRole('region', { name: 'Submissions table' })))
  t.same(await accessibilityFaults(page), [])

  const view = page.getByRole('button', { name: /^View submission/ })
  await view.press('Enter')
  await see('0 new')
  t.notOk(await overflows(details.locator('div[tabindex]')))
  await page.keyboard.press('Escape')
  t.ok(await until(() => view.evaluate((button) => button === document.activeElement)))
})

t.test('the list refreshes every 30 seconds, and leaves an open dialog alone', async (t) => {
  await page.clock.install()
  const [id] = await startWith([{ status: 'read' }])
  await press('View submission from visitor1@example.org')
  await details.getByLabel('Admin Notes').fill('Half a')
  await addSubmissions(context, Array(20).fill({ submitted_at: Date.now() }))
  await context.db.updateTable('submissions').set({ status: 'replied' }).where('id', '=', id).execute()

  await page.clock.fastForward(30_000)
  await see('21 total')
  await page.keyboard.type(' thought')
  await press('Update')
  await see('Submission updated.')
  t.has(await stored(id), { admin_notes: 'Half a thought', status: 'replied' }, "a colleague's status survives")
})

t.test('a save that hangs times out, and can be tried again', async (t) => {
  const [id] = await startWith([{ status: 'read' }, { status: 'read' }])
  await press('View submission from visitor1@example.org')
  await details.getByLabel('Admin Notes').fill('Slow day')
  const hung = []
  await page.route(`**/submissions/${id}`, (route) => hung.push(route), { times: 1 })
  await press('Update')
  await until(() => hung.length > 0)
  await page.clock.fastForward(30_000)
  await see('The submission may not have been updated', details)
  await press('Update')
  await see('Submission updated.')
  t.has(await stored(id), { admin_notes: 'Slow day' })

  await press('View submission from visitor2@example.org')
  const toast = await page.getByText('Submission updated.').locator('..').boundingBox()
  const cross = await details.getByRole('button', { name: 'Dismiss' }).boundingBox()
  t.ok(toast.x + toast.width <= cross.x, "a toast is clear of a dialog's cross")
})
