import { isLine, type Piece } from './lines.ts'
import { allWords } from './runs.ts'

export const contentsLeftOut = 'The table of contents was left out.'

const contentsHeading = /^(table of )?contents:?$/i
const pageNumber = /(?:\t|\.{3}|…|\. \. )[\s.…]{0,200}\d{1,3}$/

/** Leaves out a table of contents that was typed or pasted, and the heading of one that Word made. */
export function withoutContents(pieces: Piece[], warnings: Set<string>): Piece[] {
  const lastPlaces = new Map(pieces.map((piece, at) => [isLine(piece) ? piece.text.toLowerCase() : '', at]))
  let isUnderHeading = false
  return pieces.filter((line, at) => {
    if (!isLine(line) || line.text.length > 300) return true
    const entry = line.text.replace(pageNumber, '').replace(/[\s.…]{1,200}$/, '')
    const comesLater = (lastPlaces.get(entry.toLowerCase()) ?? 0) > at
    const pointsOn = pageNumber.test(line.text) || allWords(line.runs, ({ href }) => href?.startsWith('#') ?? false)
    const isStyled = line.role === 'contents'
    const isEntry = isStyled ? pointsOn || comesLater : !line.outline && comesLater && (pointsOn || isUnderHeading)
    const isHeading = contentsHeading.test(line.text) && (isStyled || at < 40)
    isUnderHeading = isHeading || (isUnderHeading && isEntry)
    if (isEntry || isHeading) warnings.add(contentsLeftOut)
    return !isEntry && !isHeading
  })
}
