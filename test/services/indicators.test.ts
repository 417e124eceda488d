import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import t from 'tap'
import { refang } from '../../client/shared/indicators.ts'
import { loadConfig } from '../../server/config.ts'
import { readMarkdownBriefing } from '../../server/services/briefings/layout/markdown-reading.ts'
import { readersMail } from '../../server/services/briefings/mail.ts'
import { withIndicators } from '../../server/services/indicators/attach.ts'
import { stixPattern } from '../../server/services/indicators/stix.ts'
import { fixture, temporaryFolder } from '../support/folders.ts'

const config = loadConfig(temporaryFolder(), { CIPHER_BASE_URL: 'https://www.our-firm.io' })

async function read(markdown) {
  const input = { text: `# Daily Threat Briefing\n\n${markdown}`, baseUrl: config.baseUrl, dateOrder: null }
  return withIndicators(config, (await readMarkdownBriefing(input)).briefing)
}

const mailOf = (briefing) => readersMail(config, briefing, { audience: 'preview', subject: '' })

for (const example of readFileSync(fixture('indicators.txt'), 'utf8')
  .split(/^===== /m)
  .slice(1)) {
  const [, name, markdown, labelled] = /^(.*?)\n(.*)\n=>(.*)/s.exec(example)
  t.test(name, async (t) => {
    const briefing = await read(markdown)
    const values = briefing.indicators.map(({ value }) => refang(value))
    t.strictSame(values.toSorted(), labelled.split(/\s+/).filter(Boolean).sort())

    const words = new Set(mailOf(briefing).text.split(/[\s,;()<>]+|[.:](?:\s|\d+\s)/))
    t.strictSame(
      values.filter((value) => /[.:]/.test(value) && words.has(value)),
      [],
      'none is live in the mail',
    )
  })
}

t.test('a link to an indicator is removed, and one to a source is kept', async (t) => {
  const story =
    '## Headlines\n### Hit by bad.example\nSee [the page](https://bad.example/x) and [the report](https://news.example/a).'
  const { html } = mailOf(await read(`${story}\n## Indicators\n- [bad.example](http://bad.example/)`))
  t.notMatch(html, 'bad.example')
  t.match(html, 'Hit by <code')
  t.match(html, 'href="https://news.example/a"')
})

t.test("a hostile URL's site is not left live, unless everyone uses it", async (t) => {
  const urls = [
    'hxxps://bad[.]example/x',
    'hxxps://github[.]com/bad/x',
    'https://go.example/?to=https%3A%2F%2Fbad.example',
  ]
  const { text } = mailOf(
    await read(`## Summary\nIt is on bad.example and github.com.\n## Indicators\n${urls.join('\n\n')}`),
  )
  t.notMatch(text, 'bad.example')
  t.match(text, 'on bad[.]example and github.com.')
})

t.test('no value can end its STIX string, or lose a character in it', async (t) => {
  const awkward = fc.string({ unit: fc.constantFrom("'", '\\', ']', '[', ' ', 'a', '$&', 'é') })
  const failure = fc.check(
    fc.property(awkward, (value) => {
      // The string literal of the pattern grammar.
      const literal = /^\[url:value = '((?:[^'\\]|\\['\\])*)'\]$/.exec(stixPattern('url', value))?.[1]
      return literal?.replace(/\\(.)/g, '$1') === value
    }),
  )
  t.equal(failure.counterexample, null)
})
