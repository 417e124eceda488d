import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Command } from 'commander'
import t from 'tap'
import { describeCommands } from '../../cli/usage/commands.ts'
import { describeApi, openApiFile } from '../../scripts/openapi.ts'
import { testContext } from '../support/context.ts'
import { root } from '../support/folders.ts'

const read = (path) => readFileSync(join(root, path), 'utf8')

t.test('the OpenAPI file is current', async (t) => {
  const described = JSON.stringify(await describeApi(await testContext(t)))
  t.ok(
    described === JSON.stringify(JSON.parse(readFileSync(openApiFile, 'utf8'))),
    'run "npm run openapi" to update it',
  )
  t.match(JSON.parse(described).paths, {
    '/api/contact': { post: { security: { length: 0 } } },
    '/api/cti/send-campaign': { post: { security: [{ session: [] }, { token: [] }], 'x-roles': ['admin', 'editor'] } },
    '/api/admin/tokens': { post: { security: { length: 1, 0: { session: [] } }, 'x-roles': ['admin'] } },
  })
})

t.test('every setting and command is in the manual', async (t) => {
  const { config } = await testContext(t)
  const settings = readFileSync(config.settingsFile, 'utf8').match(/CIPHER_\w+(?==)/g)
  t.same(
    settings.filter((name) => !read('docs/settings.md').includes(`\`${name}\``)),
    [],
  )

  const program = new Command()
  describeCommands(program, () => () => undefined)
  const commands = program.commands.flatMap((noun) =>
    noun.commands.length > 0 ? noun.commands.map((verb) => `${noun.name()} ${verb.name()}`) : [noun.name()],
  )
  t.same(
    commands.filter((name) => !read('docs/cli.md').includes(`\`${name}`)),
    [],
  )
})

const prose = (page) => read(page).replace(/^```.*?^```/gms, '')

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page) =>
  [...prose(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )

const linksOf = (page) =>
  [...prose(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].map(([, path, anchor]) => ({
    page,
    target: path ? join(dirname(page), path) : page,
    anchor,
  }))

const pages = readdirSync(join(root, 'docs'), { recursive: true })
  .filter((name) => name.endsWith('.md'))
  .map((name) => join('docs', name))

t.test('every link leads to a file, and to a heading if it names one', async (t) => {
  const resolves = ({ target, anchor }) =>
    existsSync(join(root, target)) && (!anchor || anchorsOf(target).includes(anchor))
  t.same(
    ['README.md', ...pages].flatMap(linksOf).filter((link) => !resolves(link)),
    [],
  )
})

t.test('every page is in the README and the index', async (t) => {
  for (const index of ['README.md', 'docs/README.md']) {
    const listed = [index, ...linksOf(index).map(({ target }) => target)]
    t.same(
      pages.filter((page) => !listed.includes(page)),
      [],
      index,
    )
  }
})
