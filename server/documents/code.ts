import { plainText } from '../../client/shared/briefing.ts'
import { type Content, type Paragraph, paragraphsIn, plainLook } from './document.ts'

/** How a line of a rule, a query or a settings file starts or ends. */
const codeLine = /^\s*(?:[{}]|\| ?[a-z]|[a-z_$][\w.|-]*(?::(?: |$)| ?= ))|[{};]\s*$|^(?:import "|#!\/)/
const twipsPerSpace = 180

/** In a document that is all in a typewriter's font, the font does not mean code. */
export function withoutTypewriterFont(content: Content[]): Content[] {
  const runs = paragraphsIn(content).flatMap((paragraph) => paragraph.runs)
  if (runs.some(({ code, text }) => !code && text.length > 20)) return content
  return content.map((item) =>
    item.type === 'paragraph' ? { ...item, runs: item.runs.map((run) => ({ ...run, code: false })) } : item,
  )
}

/**
 * Code is typed a paragraph to a line, but is one thing: its indentation stays, and its dashes are no bullets.
 * Unless `isAllMonospaceCode`, lines in a code font must look like code too, since they may be a list of indicators.
 */
export function withCodeJoined(content: Content[], isAllMonospaceCode: boolean): Content[] {
  const kinds = content.map(kindOf)
  const joined: Content[] = []
  for (let at = 0; at < content.length; ) {
    const kind = kinds[at]
    const goesOn = (other: number): boolean =>
      kinds[other] === kind || (kind === 'typed' && kinds[other] === 'indented')
    let end = at + 1
    // A blank line inside code is part of it.
    while ((kind === 'font' || kind === 'typed') && (goesOn(end) || (kinds[end] === 'blank' && goesOn(end + 1)))) end++
    const stretch = content.slice(at, end)
    const paragraphs = stretch.filter((item) => item.type === 'paragraph')
    const [first] = paragraphs
    const rows = kind === 'font' || kind === 'typed' ? rowsOf(paragraphs) : []
    const isIndented = rows.some((row) => /^\s+\S/.test(row))
    const isCode =
      kind === 'font'
        ? isAllMonospaceCode ||
          first?.role === 'code' ||
          (isIndented && rows.length > 1) ||
          rows.some((row) => /[{}]\s*$|^\s*\|/.test(row))
        : isIndented && rows.filter((row) => codeLine.test(row)).length > 2
    if (first && isCode)
      joined.push({ ...first, role: 'code', runs: [{ ...plainLook, code: true, text: rows.join('\n') }] })
    else for (const item of stretch) joined.push(item)
    at = end
  }
  return joined
}

function kindOf(item: Content): 'font' | 'typed' | 'indented' | 'blank' | null {
  if (item.type !== 'paragraph' || item.list || item.outline || item.runs.some(({ href }) => href)) return null
  const text = plainText(item.runs)
  if (!text.trim()) return 'blank'
  if (item.role === 'code' || item.runs.every((run) => run.code || !run.text.trim())) return 'font'
  if (codeLine.test(text.slice(0, 300).split('\n')[0]?.trim() ?? '') && !/^\p{Lu}\p{Ll}+ .*;$/u.test(text))
    return 'typed'
  return /^(\s\s|\t|- [a-z'"]\S*$)/.test(text) ? 'indented' : null
}

/** A paragraph's indent becomes spaces. */
function rowsOf(paragraphs: Paragraph[]): string[] {
  const least = paragraphs.reduce(
    (least, { indent, runs }) => (runs.length > 0 ? Math.min(least, indent) : least),
    Infinity,
  )
  return paragraphs.flatMap(({ runs, indent }) => {
    const spaces = ' '.repeat(Math.min(Math.max(Math.round((indent - least) / twipsPerSpace), 0), 80))
    return plainText(runs)
      .split('\n')
      .map((row) => (spaces + row).trimEnd())
  })
}
