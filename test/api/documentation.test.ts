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
    '/api/cti/send-campaign': { post: { security: [{ session: [] }] } },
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

t.test('every link between pages leads to a file', async (t) => {
  const pages = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'))
  const targets = ['README.md', ...pages.map((name) => `docs/${name}`)].flatMap((page) =>
    [
      ...read(page)
        .replace(/^```.*?^```/gms, '')
        .matchAll(/\]\((?!https?:|#)([\w./-]+\.(?:md|json|png|jpg))/g),
    ].map(([, path]) => join(dirname(page), path)),
  )
  t.same(
    targets.filter((path) => !existsSync(join(root, path))),
    [],
  )
  t.same(
    pages.filter((name) => !targets.includes(`docs/${name}`)),
    [],
    'and every page is linked to',
  )
})
