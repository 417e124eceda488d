import { plainText } from '../../../client/shared/briefing.ts'
import { sha256 } from '../../tokens.ts'
import { paragraphsIn, type WordDocument } from '../document.ts'
import { safeLink } from '../links.ts'

/** Stored hashes cannot be made anew, so this is taken before the outline, and leaves out numbers and formatting. */
export function textHashOf({ body, notes, pictures }: WordDocument): string {
  const paragraphs = paragraphsIn([...body, ...notes.flat()]).filter(({ role }) => role !== 'contents')
  const text = paragraphs.map(({ runs }) => plainText(runs)).join(' ')
  const words = text.normalize('NFKC').replace(/\s+/g, ' ').trim()
  const links = paragraphs
    .flatMap(({ runs }) => runs.map(({ href }) => href && safeLink(href)))
    .flatMap((link) => (link ? [new URL(link).href] : []))
    .filter((link, index, all) => link !== all[index - 1])
  // Saving may encode a picture anew, so pictures count only when there is nothing else.
  const identity = [words, links, words ? [] : [...pictures.keys()]]
  return sha256(JSON.stringify(identity))
}
