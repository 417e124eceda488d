import type { Section } from '../../../../client/shared/briefing.ts'
import { blocksOf } from './blocks.ts'
import { dateAlone } from './dated.ts'
import { meansDay } from './dates.ts'
import { type Content, paragraphsIn, plainLook } from './document.ts'
import { flatten } from './flatten.ts'
import { isLine, linesOf, type Piece, plainLine, withRuns } from './lines.ts'
import { withoutFields } from './masthead.ts'
import { sliceRuns } from './runs.ts'
import type { Setting } from './setting.ts'
import { isOnlyMarking } from './tlp.ts'

const pageNumber = /^\W*(p(age|g)?\b\.?)?[\s\d]*((of|\/)[\s\d]*)?\W*$/i
const pageNumberAtEnd = /[\s,–—-]{1,4}page[\s\d]{0,6}((of|\/)[\s\d]{0,6})?$/i

export function notesSection(notes: Content[][], setting: Setting): Section[] {
  const pieces = notes.flatMap((note, index) => {
    const [first, ...others] = flatten(note)
    const mark = { ...plainLook, text: `[${index + 1}] ` }
    const opening = isLine(first) ? [withRuns(plainLine(''), [mark, ...first.runs])] : [plainLine(mark.text), first]
    return [...opening, ...others].filter((piece) => piece !== undefined)
  })
  return plainSection('Notes', pieces, setting)
}

/** What the page header and footer say, less page numbers and whatever the mail says already. */
export function marginsSection(margins: Content[], said: string[], setting: Setting): Section[] {
  let seen = said.join('\n').toLowerCase()
  const isTheDate = (typed: string | null): boolean => meansDay(typed, setting.today, setting.order)
  const isDropped = (field: string): boolean =>
    pageNumber.test(field) || isOnlyMarking(field) || isTheDate(dateAlone(field)) || seen.includes(field.toLowerCase())

  const pieces = paragraphsIn(margins)
    .flatMap(linesOf)
    .flatMap((piece) => {
      const runs = sliceRuns(piece.runs, 0, pageNumberAtEnd.exec(piece.text)?.index)
      const line = withoutFields(withRuns(piece, runs), isDropped)
      seen += `\n${line.text.toLowerCase()}`
      return line.text ? [line] : []
    })
  return plainSection(null, pieces, setting)
}

function plainSection(title: string | null, pieces: Piece[], setting: Setting): Section[] {
  const blocks = blocksOf(pieces, setting, () => false)
  if (blocks.length === 0) return []
  const groups = [{ title: null, date: null, blocks }]
  return [{ kind: 'text', title: title ? [{ text: title }] : null, groups, isSmallPrint: true }]
}
