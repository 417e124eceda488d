import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import t from 'tap'
import { openPost } from '../../server/services/posts/records.ts'
import { savePost } from '../../server/services/posts/save.ts'
import { startOffice } from '../support/admin-browser.ts'
import { temporaryFolder } from '../support/folders.ts'
import { outboxMailTo } from '../support/outbox.ts'
import { png } from '../support/posts.ts'
import { until } from '../support/until.ts'
import { wordFile } from '../support/word/file.ts'
import { title } from '../support/word/markup.ts'

const { url, cipher, context, dataDir } = await startOffice(t)
const folder = temporaryFolder()
const blog = (...args) => cipher(['blog', ...args])
const page = async (path) => (await fetch(url + path)).text()
const statusOf = async (path) => (await fetch(url + path, { redirect: 'manual' })).status

function file(name, content) {
  const path = join(folder, name)
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, content)
  return path
}

t.test('a Markdown file is published to a running site, updated, renamed and taken down', async (t) => {
  file('img/map.png', png())
  const write = (text) =>
    file('post.md', `---\ntitle: Token Theft\nfeatured: true\n---\n${text}\n\n![Map](img/map.png)`)
  t.notMatch(await page('/feed.xml'), 'Token Theft')
  t.match(await blog('publish', write('First.')), {
    code: 0,
    stdout: `Published “Token Theft”: ${url}/blog/token-theft`,
  })
  await until(async () => (await page('/feed.xml')).includes('Token Theft'))
  t.equal(await statusOf(/\/pictures\/[\w.]+/.exec(await page('/blog/token-theft'))[0]), 200)
  t.equal(await statusOf('/images/posts/token-theft.png'), 200)
  t.match((await blog('list')).stdout, /featured +token-theft +Token Theft/)

  t.match((await blog('publish', write('First.'), '--json')).json(), { outcome: 'unchanged', id: '1001', revision: 1 })
  t.match((await blog('publish', write('Second.'), '--json')).json(), { outcome: 'updated', revision: 2 })

  const edited = await openPost(context, 1001)
  await savePost(context, 'ann', { fields: { ...edited, author: 'Ann' }, publish: true, over: edited })
  t.match(await blog('publish', write('Third.')), {
    code: 2,
    stderr: /saved in the back office.*--replace token-theft/,
  })
  const renamed = await blog('publish', write('Third.'), '--replace', 'token-theft', '--slug', 'theft', '--json')
  t.match(renamed.json(), { id: '1001', slug: 'theft', author: 'Ann' })
  await until(async () => (await statusOf('/blog/token-theft')) === 301)
  t.match(await blog('publish', file('bare.md', 'Fourth.'), '--replace', 'theft'), { stdout: /^Updated “Token Theft”/ })

  t.match(await blog('unpublish', 'theft'), { code: 0, stdout: /^Unpublished theft/ })
  await until(async () => (await statusOf('/blog/theft')) === 404)
  t.match(await blog('unpublish', 'theft'), { code: 0, stdout: /already a draft/ })
})

t.test('a Word file becomes a draft, which can be tested but not sent', async (t) => {
  const path = file('post.docx', wordFile([title('From Word'), 'Read [[this|https://example.com/a]].']))
  t.match(await blog('publish', path, '--draft'), { code: 0, stdout: /Saved a draft of “From Word”/ })
  t.notMatch((await blog('list')).stdout, 'from-word')
  t.match((await blog('list', '--all')).stdout, /draft +from-word/)
  t.match(await blog('send', 'from-word', '--lists', 'general'), { code: 2, stderr: /is a draft/ })
  t.match(await blog('send', 'from-word', '--test', 'me@example.com'), { code: 0 })
  t.match((await outboxMailTo(dataDir, 'me@example.com')).html, 'href="https://example.com/a"')
})

t.test('a refusal names its cause, and changes nothing', async (t) => {
  const state = () =>
    Promise.all(['posts', 'pictures'].map((table) => context.db.selectFrom(table).selectAll().execute()))
  const before = await state()
  file('fake.png', 'words')
  file('new.png', png(7, 7))
  const refusals = [
    [file('a.md', 'No title. ![a](new.png)'), 2, /no title/],
    [file('b.md', '# Proactive Security Trends\n\nText.'), 2, /"proactive-security-trends" is taken/],
    [file('other.md', '# From Word\n\nAnother text.'), 2, /"from-word" is taken/],
    [file('c.md', '# C\n\n![a](fake.png)'), 2, /c\.md: The picture fake\.png is not a real PNG/],
    [file('inner/d.md', '# D\n\n![a](../new.png)'), 2, /outside the file's folder/],
    [file('e.docx', wordFile([title('E'), 'Text.'], { header: ['TLP:AMBER'] })), 3, /TLP:AMBER/],
  ]
  for (const [path, code, stderr] of refusals) t.match(await blog('publish', path), { code, stderr })
  t.match(await blog('unpublish', 'nothing'), { code: 2, stderr: /no post called "nothing"/ })
  t.same(await state(), before)
})

t.test('a title in another script gives a slug, and a post that has its Latin part as a slug keeps it', async (t) => {
  const publish = async (path, ...args) => (await blog('publish', path, '--json', ...args)).json()
  t.match(await publish(file('wave.md', '# Новая волна фишинга\n\nТекст.')), { slug: 'novaya-volna-fishinga' })

  const banks = file('banks.md', '# Атаки на банки в 2026\n\nТекст.')
  await publish(banks, '--slug', '2026')
  t.match(await publish(banks), { outcome: 'unchanged', slug: '2026' })
})
