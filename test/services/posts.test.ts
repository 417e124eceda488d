import t from 'tap'
import { builtInPosts } from '../../client/content/posts/built-in-posts.ts'
import { countWords, normaliseSlug, readMinutes, topicNames } from '../../client/shared/post.ts'
import { contentVersion } from '../../server/services/posts/content-version.ts'
import { featuredPost, findPost, listPosts } from '../../server/services/posts/posts.ts'
import { seedPosts } from '../../server/services/posts/seed.ts'
import { transact } from '../../server/transact.ts'
import { testContext } from '../support/context.ts'

const fiveSteps = 'from-idea-to-launch-development-process'
const idsOf = async (context) => (await listPosts(context)).map(({ id }) => id)
const reopen = (t, context) => testContext(t, { dataDir: context.config.dataDir })

t.test('the built-in posts are full articles that cover every topic and block type', async (t) => {
  for (const { slug, content } of builtInPosts) {
    t.ok(countWords(content) >= 800, `${slug} has ${countWords(content)} words`)
    t.equal(normaliseSlug(slug), slug)
  }
  t.same(new Set(builtInPosts.flatMap(({ topics }) => topics)), new Set(topicNames))
  const types = builtInPosts.flatMap(({ content }) => content.map(({ type }) => type))
  t.same(new Set(types), new Set(['paragraph', 'heading', 'subheading', 'list', 'quote']))
})

t.test('a new database lists them, newest first', async (t) => {
  const context = await testContext(t)
  const [ids] = await Promise.all([idsOf(context), idsOf(context)])
  t.same(ids, ['4', '5', '6', '7', '8', '3'])
  const [, trends] = await listPosts(context)
  t.has(trends, { date: 'May 29, 2025', imageUrl: '/images/posts/proactive-security-trends.png' })
  t.notOk('content' in trends)
})

t.test('a slug is trimmed and lowercased, and anything else is not found', async (t) => {
  const context = await testContext(t)
  const post = await findPost(context, `  ${fiveSteps.toUpperCase()} `)
  t.same(
    post.content.filter(({ type }) => type === 'heading').map(({ content }) => content),
    [
      'Security Assessment & Discovery',
      'Vulnerability Assessment & Testing',
      'Remediation & Security Enhancement',
      'DevSecOps',
      'Ongoing Security Monitoring',
    ],
  )
  for (const slug of ['', 'unknown', '%', `${fiveSteps}/`, "' or 1=1 --"]) t.equal(await findPost(context, slug), null)
  t.same(['a'.repeat(100), 'a'.repeat(101), 'é'].map(normaliseSlug), ['a'.repeat(100), null, null])
})

t.test('reading time is rounded up, and at least a minute', async (t) => {
  const minutes = (words) => readMinutes([{ type: 'list', items: Array(words).fill('word') }])
  t.same([0, 200, 201].map(minutes), [1, 1, 2])
})

t.test('post 4 is featured, or else the first', async (t) => {
  const context = await testContext(t)
  await listPosts(context)
  await context.db.updateTable('posts').set({ published_on: '2026-01-01' }).where('id', '=', 7).execute()
  t.equal((await featuredPost(context)).id, '4')
  await context.db.updateTable('posts').set({ is_published: 0 }).where('id', '=', 4).execute()
  t.equal((await featuredPost(context)).id, '7')
  await context.db.deleteFrom('posts').execute()
  t.equal(await featuredPost(context), null)
})

t.test("an upgrade adds its new posts and undoes none of an admin's work", async (t) => {
  const before = await testContext(t)
  await listPosts(before)
  const { id: _id, ...copy } = await before.db.selectFrom('posts').selectAll().executeTakeFirst()
  await before.db
    .insertInto('posts')
    .values({ ...copy, slug: 'taken', title: 'Ours' })
    .execute()
  await before.db.updateTable('posts').set({ title: 'Edited' }).where('id', '=', 3).execute()
  await before.db.updateTable('posts').set({ is_published: 0 }).where('id', '=', 5).execute()
  await before.db.deleteFrom('posts').where('id', '=', 6).execute()

  const after = await reopen(t, before)
  const [model] = builtInPosts
  await seedPosts(after, [...builtInPosts, { ...model, id: '9', slug: 'new' }, { ...model, id: '10', slug: 'taken' }])
  t.same(await idsOf(after), ['4', '7', '8', '1001', '9', '3'])
  t.equal((await findPost(after, fiveSteps)).title, 'Edited')
  t.equal((await findPost(after, 'taken')).title, 'Ours')
  t.equal(await findPost(after, 'proactive-security-trends'), null)
})

t.test('seeding that is rolled back happens again', async (t) => {
  const context = await testContext(t)
  await t.rejects(transact(context, (context) => listPosts(context).then(() => Promise.reject(new Error('Undo')))))
  t.equal((await listPosts(context)).length, 6)
})

t.test('the content version follows changes made through another connection', async (t) => {
  const server = await testContext(t)
  const { db } = await reopen(t, server)
  const versions = [await contentVersion(server)]
  await listPosts(server)
  t.equal(await contentVersion(server), versions[0], 'reading changes nothing')

  const post = await db.selectFrom('posts').selectAll().where('id', '=', 3).executeTakeFirst()
  for (const change of [
    db.updateTable('posts').set({ title: 'Edited' }).where('id', '=', 3),
    db.deleteFrom('posts').where('id', '=', 3),
    db.insertInto('posts').values(post),
  ]) {
    await change.execute()
    versions.push(await contentVersion(server))
  }
  t.equal(new Set(versions).size, 4)
})
