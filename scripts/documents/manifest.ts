import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'

const phrases = z.array(z.string())
const itemsByCategory = z.record(z.string(), phrases)

/** Only `file` is required. test/fixtures/briefings/README.md says what each field means. */
const expectation = z.object({
  file: z.string(),
  refused: z.string().optional(),
  expect: z.enum(['text', 'no_text', 'reject_encrypted']).optional(),
  date: z.string().nullish(),
  tlp: z.string().nullish(),
  sports: z.boolean().optional(),
  headlines: z.array(z.object({ title: z.string(), date: z.string().nullable(), content_has: phrases })).optional(),
  other_news: itemsByCategory.optional(),
  technical_intelligence: itemsByCategory.optional(),
  links: z.array(z.union([z.string(), z.object({ text: z.string(), url: z.string() })])).optional(),
  headings: phrases.optional(),
  header_footer: phrases.optional(),
  once: phrases.optional(),
  must_contain: phrases.optional(),
  must_not_contain: phrases.optional(),
  must_not_link: phrases.optional(),
})

export type Expectation = z.infer<typeof expectation>

const manifestNames = ['expected.json', 'manifest.json']

export function readManifest(folder: string): Expectation[] {
  const path = manifestNames.map((name) => join(folder, name)).find(existsSync)
  if (!path) throw new Error(`${folder} has no ${manifestNames.join(' or ')}.`)
  const manifest = JSON.parse(readFileSync(path, 'utf8'))
  const { data, error } = z.array(expectation).safeParse(manifest?.files ?? manifest)
  if (error) throw new Error(`${path} is not a manifest:\n${z.prettifyError(error)}`)
  return data
}
