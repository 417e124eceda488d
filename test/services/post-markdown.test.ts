import fc from 'fast-check'
import t from 'tap'
import { builtInPosts } from '../../client/content/posts/built-in-posts.ts'
import { richList, richSpans, standfirstOf, textsOf } from '../../client/shared/post.ts'
import { compose } from '../../server/services/posts/compose.ts'
import { publishingFaults } from '../../server/services/posts/faults.ts'
import { readPostFile } from '../../server/services/posts/import.ts'
import { writeMarkdown } from '../../server/services/posts/markdown/write.ts'
import { addPicture, checkPicture } from '../../server/services/posts/pictures.ts'
import { suggestSlug } from '../../server/services/posts/slug.ts'
import { testContext } from '../support/context.ts'
import { fields, png } from '../support/posts.ts'
import { wordFile } from '../support/word/file.ts'
import { bullet, h1, h2, noteMark, numbered, p, picture, run, table, title } from '../support/word/markup.ts'

const context = await testContext(t)
const read = (body) => compose(context, fields({ body }))
const blocksOf = async (body) => (await read(body)).content
const linksIn = (blocks) => JSON.stringify(blocks).match(/(?<="href":")[^"]+/g) ?? []
const readFile = (content, name = 'post.md') =>
  readPostFile(context, { name, content: Buffer.from(content) }, async () => null)

t.test("plain Markdown gives exactly the specification's blocks", async (t) => {
  t.same(await blocksOf('One\nline.\n\n## Two\n\n### Three\n\n- a\n- b\n\n> Said &amp; done &copy; &notes;'), [
    { type: 'paragraph', content: 'One line.' },
    { type: 'heading', content: 'Two' },
    { type: 'subheading', content: 'Three' },
    { type: 'list', items: ['a', 'b'] },
    { type: 'quote', content: 'Said & done © &notes;' },
  ])
})

t.test('nothing that was typed is lost, and raw HTML stays text', async (t) => {
  const cases = [
    [
      '<img src="https://bad.example/x.png" onerror=alert(1)>',
      '<img src="https://bad.example/x.png" onerror=alert(1)>',
    ],
    ['A <b>tag</b> and `<!-- a note -->`', 'A <b>tag</b> and <!-- a note -->'],
    ['It is ~~safe~~ broken', 'It is ~~safe~~ broken'],
    ['Said[^1]\n\n[^1]: Smith', 'Said[1]|Notes|[1] Smith'],
    ['A[^b] B[^none]\n\n[^a]: Unused\n[^b]: Two\n  lines', 'A[1] B[^none]|Notes|[1] Two lines|[2] Unused'],
    ['- [x] patched\n- [ ] tested', '☑ patched|☐ tested'],
    ['> one\n>\n> ```\n> two\n> ```\n> three', 'one|two|three'],
    ['- a\n  - b\n\n    ```\n    c\n    ```\n  - d\n\n  e\n- f', 'a|b|c|d|e|f'],
    ['`a &amp; b`', 'a &amp; b'],
  ]
  for (const [body, text] of cases) {
    const blocks = await blocksOf(body)
    t.equal(blocks.flatMap(textsOf).join('|'), text, body)
    t.same(linksIn(blocks), [])
  }
})

t.test('an HTML comment is never published', async (t) => {
  const bodies = [
    'Shown <!-- secret -->',
    '<!--\nsecret\n\n# secret\n-->\n\nShown',
    'Shown <!-- secret\n\n- **secret**\n\n```\nsecret\n```\n\n| secret |\n|---|\n\nsecret -->',
    '- Shown<!-- [secret](https://a.example) -->',
    'Shown\n\n<!-- secret, and never closed',
  ]
  for (const body of bodies) t.same((await blocksOf(body)).flatMap(textsOf).filter(Boolean), ['Shown'], body)
  t.match((await read(bodies.at(-1))).warnings, [/never closed/])
  t.match((await blocksOf('A[^1]\n\n[^1]: The note\n\n<!-- open')).at(-1), { content: '[1] The note' })
})

t.test('Markdown that cannot be read in time or in memory is refused in words', async (t) => {
  await t.rejects(read('>'.repeat(100_000)), { message: /too many nested or unclosed marks|memory limit/ })
  t.same(await blocksOf(`a${' '.repeat(150_000)}b`), [{ type: 'paragraph', content: 'a b' }])
})

t.test('only web and mail addresses are linked, and never a defanged one', async (t) => {
  const unsafe = [
    '[x](javascript:alert(1))',
    '[x](JaVa&#115;cript:alert(1))',
    '[x](data:text/html,hi)',
    '<file:///etc/passwd>',
    '[x][r]\n\n[r]: vbscript:go',
    '[bad[.]example](https://bad.example)',
    'hxxps://bad[.]example/a is https://bad.example/a',
    '`https://example.com`',
    '`bad[.]example` and **worse\\[.\\]example** are https://bad.example and https://worse.example',
    '## Indicators of compromise\n\n### Seen on Monday\n\n- https://bad.example/a',
  ]
  for (const body of unsafe) t.same(linksIn(await blocksOf(body)), [], body)
  t.match((await read(unsafe[0])).warnings, [/link on “x” was removed/])
  t.same(linksIn(await blocksOf('https://a.example/x_y, [m](mailto:a@b.example), [s](/about), [h](#the-fix)')), [
    'https://a.example/x_y',
    'mailto:a@b.example',
    'http://localhost:3000/about',
    'http://localhost:3000/blog/token-theft#section-the-fix',
  ])
})

t.test('steps keep their numbers around a block of code', async (t) => {
  t.match(await blocksOf('1. Run:\n\n   ```\n   a\n     b\n   ```\n2. Check\n   - this'), [
    { items: ['Run:'], rich: { ordered: true } },
    { type: 'code', content: 'a\n  b' },
    { items: ['Check', 'this'], rich: { start: 2, items: [{ sublist: { ordered: false } }] } },
  ])
})

t.test('a picture is stored, linked or reported, and never fetched', async (t) => {
  const path = await addPicture(context, 'a.png', png(30, 10))
  const post = await read(`Before ![Map](${path}) after\n\n![Far](https://far.example/a.png)\n\n![Lost](lost.png)`)
  t.match(post.content, [
    { content: 'Before' },
    { type: 'picture', alt: 'Map', width: 30, height: 10 },
    { content: 'after' },
    { spans: [{ text: 'Far', href: 'https://far.example/a.png' }] },
  ])
  t.match(post.warnings, [/nothing is fetched/])
  t.match(publishingFaults(post), [{ message: /"lost.png" is missing/ }])

  const refusals = [
    [Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>'), /in SVG format/],
    [Buffer.from('GIF89a\x01\0\x01\0\0\0\0;'), /in GIF format/],
    [Buffer.from('only words'), /a\.png is not a real PNG, JPEG or WebP/],
    [Buffer.alloc(0), /not a real/],
    [png().subarray(0, 50), /cut short/],
    [Buffer.concat([png(), Buffer.alloc(5 * 2 ** 20)]), /limit of 5 MB/],
  ]
  for (const [file, message] of refusals) t.throws(() => checkPicture('a.png', file), message)
  const webp = Buffer.from('UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==', 'base64')
  t.match(checkPicture('named.png', webp).name, /\.webp$/)
})

t.test('a marking holds a post, and writing about TLP does not', async (t) => {
  t.match(publishingFaults(await read('**TLP:AMBER**\n\nText.')), [{ code: 'held' }])
  t.same(publishingFaults(await read('TLP:CLEAR\n\n## TLP:RED\n\nTLP:RED is for one room.\n\n- TLP:GREEN')), [])
  await t.rejects(readFile('---\ntlp: amber\n---\nText'), { code: 'held', message: /TLP:AMBER/ })
  await t.rejects(readFile('---\nclassification: TLP:AMBER+STRICT\n---\nText'), { code: 'held', message: /STRICT/ })

  const faultsOf = async (changes) => publishingFaults(await compose(context, fields(changes)))
  for (const marked of [
    { title: '[TLP:AMBER] Incident at Acme' },
    { title: 'Incident at Acme – TLP:RED' },
    { excerpt: 'TLP:GREEN' },
    { body: '**TLP:AMBER** - Limited disclosure\n\nText.' },
    { body: 'Text.\n\n## TLP:RED\n\nMore.' },
    { body: 'Text.\n\n- Author: Ann\n- TLP: AMBER' },
  ]) {
    t.match(await faultsOf(marked), [{ code: 'held' }], JSON.stringify(marked))
  }
  t.same(await faultsOf({ title: 'TLP:AMBER Explained', body: 'TLP:AMBER is misread (as is TLP:RED).' }), [])
})

t.test('a post with no topic is in the one that its category names', async (t) => {
  const topicsOf = async (category, topics) => (await compose(context, fields({ category, topics }))).topics
  t.same(await topicsOf('Offensive Security', []), ['offensive-security'])
  t.same(await topicsOf('Offensive Security', ['devsecops']), ['devsecops'])
  t.same(await topicsOf('Trends', []), [])
})

t.test('a blank slug and excerpt are made from the post', async (t) => {
  const slugs = {
    '  Café: What’s “New” in C++? ': 'cafe-whats-new-in-c',
    'Атаки на банки в 2026': 'ataki-na-banki-v-2026',
    'Νέο κύμα': 'neo-kyma',
    'Große Lücke': 'grosse-lucke',
    网络安全: 'wang-luo-an-quan',
    '🛡️ €5 News': '5-news',
  }
  for (const [title, slug] of Object.entries(slugs)) t.equal(suggestSlug(title), slug)
  for (const title of ['هجمات', 'מתקפה', 'हमला', 'การโจมตี', 'フィッシング', '피싱'])
    t.match(suggestSlug(title), /^[a-z]{3,}$/)
  const post = await read(`${'A long sentence goes on. '.repeat(20)}`)
  t.equal(post.excerpt, 'A long sentence goes on. '.repeat(8).trim())
  t.equal(standfirstOf(post), '')
})

t.test('front matter is read as other blog engines write it', async (t) => {
  const text =
    '---\r\nTitle: 1.10\r\ndescription: "A: b"\r\ntags: [DevSecOps, rust]\r\ndate: 2026-03-04T23:00:00-05:00\r\n' +
    'draft: true\r\nlayout: post\r\n---\r\n\r\n# 1.10\r\n\r\nCafé'
  const files = [`\ufeff${text}`, Buffer.from(`\ufeff${text}`, 'utf16le'), Buffer.from(text, 'latin1')]
  for (const file of files) {
    const found = await readFile(file)
    t.same(found.fields, { title: '1.10', excerpt: 'A: b', topics: ['devsecops'], date: '2026-03-04', body: 'Café' })
    t.match(found, { isDraft: true, warnings: [/"rust"/, /"layout"/] })
  }
  t.same((await readFile('# The *Title*\nText')).fields, { title: 'The Title', body: 'Text' })
  t.equal((await readFile('---\ndate: May 29, 2025\n---\nText')).fields.date, '2025-05-29')
  t.match(await readFile(`![a][1]\n\n[1]: <data:image/png;base64,${png().toString('base64')}>`), {
    fields: { body: /\[1\]: <\/pictures\/\w{64}\.png>$/ },
    pictures: { length: 1 },
  })

  const refusals = [
    ['---\ntitle: a: b\n---\nText', /not valid YAML.*line 1/],
    ['---\ntitle: Open\n\nText', /between two lines/],
    ['---\ntitle:\n  a: b\n---\nText', /title as text/],
    ['---\ndraft: perhaps\n---\nText', /true or false/],
    [' \n', /empty/],
    [png(), /neither Markdown nor a Word document/],
  ]
  for (const [file, message] of refusals) await t.rejects(readFile(file), { code: 'bad_file', message })
  await t.rejects(readFile('Text', 'post.docx'), /not a Word/)
})

t.test('a Word file becomes Markdown with all that can be seen, and nothing else', async (t) => {
  const code = (text) => p(text, { font: 'Consolas' })
  const body = [
    title('Token Theft'),
    p(['Read [[the advisory|https://example.com/a]], **now**.', run(' SECRET', { runStyle: 'Private' }), noteMark(1)]),
    h1('Headlines'),
    'A file named *_a_* holds <b> and costs 2 * 3, which is a plain sentence.',
    h2('Steps'),
    numbered('First'),
    bullet('Inner', 1),
    code('rules:'),
    code('- id: one'),
    table(['**Name**', '**Value**'], ['a|b', 'CVE-2026-1234']),
    p(picture('A map')),
  ]
  const found = await readFile(wordFile(body, { notes: ['A source.'], header: ['Internal draft 3'] }), 'post.docx')
  t.equal(found.fields.title, 'Token Theft')
  t.same(found.fields.body.replace(/\w{64}/, 'hash').split('\n\n'), [
    'Read [the advisory](https://example.com/a), **now**.\\[1\\]',
    '## Headlines',
    'A file named \\*\\_a\\_\\* holds \\<b> and costs 2 \\* 3, which is a plain sentence.',
    '### Steps',
    '1. First\n   - Inner',
    '```\nrules:\n- id: one\n```',
    '| **Name** | **Value** |\n| --- | --- |\n| a\\|b | CVE-2026-1234 |',
    '![A map](/pictures/hash.png)',
    '## Notes',
    '\\[1\\] A source.\n',
  ])
  t.match(found, { pictures: { length: 1 }, warnings: [/“Internal draft 3” in the page header/] })
  await t.rejects(readFile(wordFile(body, { footer: ['TLP:GREEN'] }), 'named.md'), { code: 'held' })
})

t.test('the built-in posts keep their text through the editor', async (t) => {
  for (const { slug, content } of builtInPosts) {
    const plain = (await blocksOf(writeMarkdown(content))).map(({ spans, rich, ...block }) => block)
    t.same(plain, content, slug)
  }
})

t.test('any styled text reads back from the Markdown that is written for it', async (t) => {
  const parts = [...'ab1é*_`[]()<>#-+.!|\\&~:="', '&amp;', ' ', 'a b', '1. ', 'a\nb', '\n- x']
  const span = fc.record({
    text: fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 4 }).map((list) => list.join('')),
    look: fc.constantFrom(
      {},
      {},
      { bold: true },
      { italic: true },
      { bold: true, italic: true },
      { code: true },
      { href: 'https://example.com/(a)_b' },
    ),
  })
  const styled = (spans) =>
    spans.flatMap(({ text, bold, italic, code, href }) =>
      [...text.replace(/\s/g, '')].map((letter) => [letter, !!bold, !!italic, !!code, href ?? ''].join()),
    )
  const property = fc.asyncProperty(fc.array(span, { maxLength: 5 }), fc.nat(3), async (given, kind) => {
    // The Word reader has already joined neighbours that look alike.
    const distinct = given.filter(({ look }, at) => JSON.stringify(look) !== JSON.stringify(given[at - 1]?.look))
    const spans = distinct.map(({ text, look }) => ({ text, ...look }))
    const content = spans.map(({ text }) => text).join('')
    fc.pre(content !== '' && content === content.trim() && !/\[[.:]\]|\(\.\)/.test(content))
    const block = [
      { type: 'paragraph', content, spans },
      { type: 'heading', content, spans },
      { type: 'list', items: [content], rich: { type: 'list', ordered: true, items: [{ spans }] } },
      { type: 'table', header: null, rows: [[spans]] },
    ][kind]
    const markdown = writeMarkdown([block])
    const [back, another] = await blocksOf(markdown)
    const found = back.rows?.[0][0] ?? (back.items ? richList(back).items[0].spans : richSpans(back))
    if (another || back.type !== block.type || styled(found).join() !== styled(spans).join()) throw new Error(markdown)
  })
  await t.resolves(fc.assert(property, { seed: 8, numRuns: 1500 }))
})
