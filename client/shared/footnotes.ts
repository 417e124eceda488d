import { type Block, plainText, type Section } from './briefing.ts'
import { passagesIn } from './passages.ts'

// A footnote's mark is "[1]" in the text, and the note is a paragraph of small print that opens with the same mark.

/** Drops each note whose mark stood in `before` and no longer stands in the text. */
export function withoutOrphanedNotes(sections: Section[], before: Section[]): Section[] {
  const cited = marksIn(sections)
  const lost = new Set([...marksIn(before)].filter((mark) => !cited.has(mark)))
  if (lost.size === 0) return sections

  return sections.flatMap((section) => {
    if (!section.isSmallPrint) return [section]
    const groups = section.groups.map((group) => ({ ...group, blocks: withoutNotes(group.blocks, lost) }))
    return groups.some(({ blocks }) => blocks.length > 0) ? [{ ...section, groups }] : []
  })
}

/** The marks of the notes that nothing in the text points to. */
export function uncitedNotes(sections: Section[]): string[] {
  const cited = marksIn(sections)
  const blocks = sections.flatMap(({ isSmallPrint, groups }) =>
    isSmallPrint ? groups.flatMap(({ blocks }) => blocks) : [],
  )
  return blocks.flatMap((block) => openingMark(block) ?? []).filter((mark) => !cited.has(mark))
}

/** A note runs on until the next one opens. */
function withoutNotes(blocks: Block[], marks: Set<string>): Block[] {
  let mark = ''
  return blocks.filter((block) => {
    mark = openingMark(block) ?? mark
    return !marks.has(mark)
  })
}

function openingMark(block: Block): string | undefined {
  return block.type === 'paragraph' ? /^\[\d+\]/.exec(plainText(block.spans))?.[0] : undefined
}

function marksIn(sections: Section[]): Set<string> {
  const passages = passagesIn(sections.filter(({ isSmallPrint }) => !isSmallPrint))
  return new Set(passages.flatMap((spans) => plainText(spans).match(/\[\d+\]/g) ?? []))
}
