import { parse } from 'yaml'
import type { DateOrder } from '../../../config.ts'
import { markdownOutline } from '../../../documents/markdown/read.ts'
import { CipherError, causeOf } from '../../../errors.ts'
import { sha256 } from '../../../tokens.ts'
import { briefingOf } from './briefing.ts'
import type { Reading } from './reading.ts'

const frontMatter = /^\s*---[ \t]*\n(\w+ ?:[\s\S]*?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/

/** Runs in the document worker. */
export async function readMarkdownBriefing(input: {
  text: string
  baseUrl: string
  dateOrder: DateOrder | null
}): Promise<Reading> {
  const outline = markdownOutline(withFrontMatterWrittenOut(input.text), { baseUrl: input.baseUrl, headingUrl: '#' })
  const pieces = outline.pieces.filter((piece) => {
    if (piece.type !== 'picture') return true
    outline.warnings.add(
      `The picture ${piece.name.slice(0, 80)} was left out, since only a Word file brings its pictures.`,
    )
    return false
  })
  const briefing = briefingOf({ ...outline, pieces }, input.dateOrder)
  return {
    briefing,
    // Of the source, since a later reader may make other sections of it. Wrapping its lines anew changes nothing.
    textHash: sha256(input.text.normalize('NFKC').replace(/\s+/g, ' ').trim()),
    pictures: [],
    needsLayoutCheck: briefing.sections.every(({ kind }) => kind === 'text'),
    isPlainText: false,
  }
}

/** Its `title`, `date` and `tlp` become the lines that a briefing opens with. Its other fields are not for readers. */
function withFrontMatterWrittenOut(text: string): string {
  const [whole, yaml = ''] = frontMatter.exec(text) ?? []
  if (!whole) return text
  const fields = new Map(Object.entries(readYaml(yaml)).map(([name, value]) => [name.toLowerCase(), String(value)]))
  const [title, date, tlp] = ['title', 'date', 'tlp'].map((name) => fields.get(name)?.replace(/\s+/g, ' '))
  const body = text.slice(whole.length).trimStart()
  const [ownTitle = ''] = /^#[ \t].*/.exec(body) ?? []
  const marking = tlp && `TLP:${tlp.replace(/^tlp\W*/i, '').toUpperCase()}`
  return [ownTitle || (title && `# ${title}`), date, marking, body.slice(ownTitle.length)].filter(Boolean).join('\n\n')
}

function readYaml(yaml: string): object {
  try {
    return parse(yaml, { schema: 'failsafe' }) ?? {}
  } catch (error) {
    throw new CipherError('bad_file', `The front matter cannot be read: ${causeOf(error).split('\n')[0]}`)
  }
}
