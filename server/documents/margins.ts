import { allLines, type Line, type Piece, withoutFields, withRuns } from './lines.ts'
import { sliceRuns } from './runs.ts'
import { isOnlyMarking } from './tlp.ts'

const pageNumber = /^\W*(p(age|g)?\b\.?)?[\s\d]*((of|\/)[\s\d]*)?\W*$/i
const pageNumberAtEnd = /[\s,–—-]{1,4}page[\s\d]{0,6}((of|\/)[\s\d]{0,6})?$/i

/** What the page header and footer say, less page numbers, markings and whatever is said already. */
export function marginLines(margins: Piece[], said: Line[], isSaid: (field: string) => boolean = () => false): Line[] {
  let seen = said.map(({ text }) => text.toLowerCase()).join('\n')
  const isDropped = (field: string): boolean =>
    (field.length < 40 && pageNumber.test(field)) ||
    isOnlyMarking(field) ||
    isSaid(field) ||
    seen.includes(field.toLowerCase())

  return allLines(margins).flatMap((piece) => {
    const runs = sliceRuns(piece.runs, 0, pageNumberAtEnd.exec(piece.text)?.index)
    const line = withoutFields(withRuns(piece, runs), isDropped)
    seen += `\n${line.text.toLowerCase()}`
    return line.text ? [line] : []
  })
}
