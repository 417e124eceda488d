import { plainText } from '../../../../client/shared/briefing.ts'
import { compareDepths } from './blocks.ts'
import { dateAlone, dateBefore } from './dated.ts'
import type { Run } from './document.ts'
import { type BodyText, compareLevels, compareRanks, endsSentence, isHeading, rankOf } from './headings.ts'
import { type DataTable, isLine, type Line, type Piece, plainLine, withRuns } from './lines.ts'
import { allWords, isBold, sliceRuns, splitLeadIn, wordCount } from './runs.ts'
import { isOnlyMarking } from './tlp.ts'
import { isSourceLine, isStoryLabel } from './vocabulary.ts'

export interface Story {
  title: Run[] | null
  pieces: Piece[]
}

/** The stories that a piece starts, if it starts any. */
type Starts = (piece: Piece, at: number) => Story[] | null

/** Cuts the Headlines section into stories, by the clearest way of marking them that it uses. */
export function findStories(pieces: Piece[], body: BodyText): Story[] {
  const ways = [byHeading(pieces, body), byLeadIn, byShortLine(pieces), byListItem(pieces), byTableRow, byParagraph]
  const firsts = ways.map((way) => pieces.findIndex((piece, at) => way(piece, at)))
  const [firstHeading = -1, firstLeadIn = -1] = firsts
  const opensWithLeadIn =
    firstLeadIn >= 0 && firstLeadIn < firstHeading && !pieces.some((piece) => isLine(piece) && piece.outline)
  const startsAtOnce = (first: number): boolean =>
    first >= 0 && pieces.slice(0, first).every((piece) => !isLine(piece) || dateAlone(piece.text))
  const chosen = firstHeading >= 0 ? 0 : firsts.slice(0, -1).findIndex(startsAtOnce)
  const way = ways[chosen >= 0 ? chosen : firsts.findIndex((first) => first >= 0)]

  const stories: Story[] = [{ title: null, pieces: [] }]
  for (const [at, piece] of pieces.entries()) {
    const started = way?.(piece, at) ?? (opensWithLeadIn ? byLeadIn(piece, at) : null)
    if (started) stories.push(...started)
    else stories.at(-1)?.pieces.push(piece)
  }
  return stories
}

function couldBeTitle(piece: Piece | undefined): piece is Line {
  if (!isLine(piece) || piece.role === 'caption') return false
  return !isStoryLabel(piece.text) && !isSourceLine(piece.text) && !dateAlone(piece.text) && !isOnlyMarking(piece.text)
}

function story(title: Run[], line: Line, rest: Run[] = []): Story[] {
  const opening = { ...withRuns(line, rest), list: null, outline: null, marker: '' }
  return [{ title, pieces: rest.length > 0 ? [opening] : [] }]
}

function byHeading(pieces: Piece[], body: BodyText): Starts {
  const candidates = pieces.filter(couldBeTitle).filter((line) => isHeading(line, body))
  const unboxed = candidates.filter(({ boxed }) => !boxed)
  const headings = new Set<Piece | undefined>(unboxed.length > 0 ? unboxed : candidates)
  // A short heading straight above a lower one is a topic, and the headlines are the lower ones.
  const [first, second] = [...headings].filter(isLine)
  const hasTopics = first && second && pieces[pieces.indexOf(first) + 1] === second && wordCount(first.text) <= 3
  const model = hasTopics && compareRanks(rankOf(first, body), rankOf(second, body)) > 0 ? second : first
  const level = model && rankOf(model, body)

  return (line, at) => {
    if (!isLine(line) || !model || !level) return null
    if (!headings.has(line)) {
      const isLongLead = !model.outline && wordCount(plainText(splitLeadIn(line.runs)?.lead ?? [])) >= 5
      const isSentenceTitle =
        isBold(line.runs) && line.after === 'gap' && line.text.length < 160 && model.after === 'gap'
      if (isSentenceTitle && couldBeTitle(line) && !model.outline) return story(line.runs, line)
      return isLongLead && !line.list === !model.list ? byLeadIn(line, at) : null
    }
    const rank = rankOf(line, body)
    if (model !== first && compareRanks(rank, level) > 0) return [{ title: null, pieces: [line] }]
    if (line.list && !line.outline && !line.list.ordered && line.list.ordered !== model.list?.ordered) return null
    const isLower = rank.outline && level.outline ? compareLevels(rank, level) < 0 : compareRanks(rank, level) < 0
    const isLabel =
      rank.outline !== null || wordCount(line.text) <= 3 || line.text.endsWith(':') || headings.has(pieces[at - 1])
    return isLower && isLabel ? null : story(line.runs, line)
  }
}

function byLeadIn(line: Piece, _at: number): Story[] | null {
  if (!isLine(line) || line.list?.level) return null
  const dated = dateBefore(line.runs)
  const split = splitLeadIn(dated?.rest ?? line.runs)
  const lead = plainText(split?.lead ?? [])
  if (!split || isStoryLabel(lead) || isOnlyMarking(lead) || dateAlone(lead)) return null
  const date = dated ? sliceRuns(line.runs, 0, line.text.length - plainText(dated.rest).length) : []
  return story([...date, ...split.lead], line, split.rest)
}

/** With no formatting at all, a headline is a line without a full stop that has a story below it. */
function byShortLine(pieces: Piece[]): Starts {
  const isShort = (piece: Piece | undefined): piece is Line =>
    couldBeTitle(piece) &&
    piece.text.length <= 160 &&
    !endsSentence(piece.text) &&
    !/:$|\n|[.!?]\s+\p{Lu}.*[.!?]/u.test(piece.text) &&
    !(/\p{Ll}{2}[.!?]\s/u.test(piece.text) && piece.runs.at(-1)?.href)
  return (line, at) => {
    const next = pieces[at + 1]
    if (!isShort(line) || !isLine(next) || (line.list && next.list)) return null
    const isLinkBelow = allWords(line.runs, ({ href }) => !!href) && wordCount(line.text) < 4
    return isLinkBelow || (isShort(next) && !next.list) ? null : story(line.runs, line)
  }
}

function byListItem(pieces: Piece[]): Starts {
  const first = pieces.find((piece) => isLine(piece) && piece.list)
  return (line) => {
    if (!isLine(line) || !isLine(first) || line.list?.ordered !== first.list?.ordered) return null
    return compareDepths(line, first) > 0 ? null : splitSentence(line)
  }
}

function byParagraph(line: Piece): Story[] | null {
  return couldBeTitle(line) && !line.list ? splitSentence(line) : null
}

/** The title is what comes before a dash or a colon, or else the first sentence. */
function splitSentence(line: Line): Story[] {
  const start = line.text.length - plainText(dateBefore(line.runs)?.rest ?? line.runs).length
  const cut = /\n|:\s|\s[–—-]\s|(?<=\p{Ll}{2}|[\d)])\.\s+(?=\p{Lu})|\.$/u.exec(line.text.slice(start))
  const rest = cut ? sliceRuns(line.runs, start + cut.index + cut[0].length) : []
  return story(sliceRuns(line.runs, 0, cut ? start + cut.index : undefined), line, rest)
}

function byTableRow(table: Piece): Story[] | null {
  return table.type === 'table' ? table.rows.map((cells) => rowStory(cells, table)) : null
}

function rowStory(cells: Run[][], { header }: DataTable): Story {
  const lines = cells.map((runs) => withRuns(plainLine(''), runs))
  const named = header?.findIndex((runs) => /headline|title|story/i.test(plainText(runs))) ?? -1
  const title = lines[named] ?? lines.find(({ text }) => /\p{L}/u.test(text) && !dateAlone(text))
  const rest = lines.filter((line) => line !== title && line.text && !/^#?\d{1,2}\.?$/.test(line.text))
  const dates = rest.filter(({ text }) => dateAlone(text))
  return { title: title?.text ? title.runs : null, pieces: [...dates, ...rest.filter((line) => !dates.includes(line))] }
}
