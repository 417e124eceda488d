import { plainText, type Span } from '../../client/shared/briefing.ts'
import type { Run } from './document.ts'

export function sliceRuns<Piece extends Span>(runs: Piece[], start: number, end = Infinity): Piece[] {
  const slice: Piece[] = []
  let at = 0
  for (const run of runs) {
    const text = run.text.slice(Math.max(start - at, 0), Math.max(end - at, 0))
    at += run.text.length
    if (text) slice.push(text.length === run.text.length ? run : { ...run, text })
  }
  return slice
}

/** The parts between the places, which are in order. */
export function cutRuns(runs: Span[], places: number[]): Span[][] {
  const parts: Span[][] = [[]]
  let start = 0
  for (const run of runs) {
    const end = start + run.text.length
    for (let at = start; at < end; ) {
      const cut = Math.min(places[parts.length - 1] ?? end + 1, end + 1)
      if (cut > at) parts.at(-1)?.push({ ...run, text: run.text.slice(at - start, cut - start) })
      if (cut <= end) parts.push([])
      at = cut
    }
    start = end
  }
  return parts
}

export function trimRuns<Piece extends Span>(runs: Piece[]): Piece[] {
  const text = plainText(runs)
  return sliceRuns(runs, text.length - text.trimStart().length, text.trimEnd().length)
}

export function joinRuns(parts: Run[][], separator: string): Run[] {
  return parts.flatMap((runs, index) =>
    index > 0 && runs[0] ? [{ ...runs[0], href: undefined, text: separator }, ...runs] : runs,
  )
}

/** The runs that hold words. Spaces, punctuation and note marks are often formatted apart from them. */
export function wordRuns(runs: Run[]): Run[] {
  return runs.filter(({ text, isNoteMark }) => !isNoteMark && /[\p{L}\p{N}]/u.test(text))
}

export function allWords(runs: Run[], test: (run: Run) => boolean): boolean {
  const words = wordRuns(runs)
  return words.length > 0 && words.every(test)
}

export function isBold(runs: Run[]): boolean {
  return allWords(runs, ({ bold }) => bold)
}

export function isOnlyLink(spans: Span[]): boolean {
  return spans.some(({ href }) => href) && spans.every(({ href, text }) => href || !/[\p{L}\p{N}]/u.test(text))
}

export function wordCount(text: string): number {
  return text.match(/[\p{L}\p{N}]\S*/gu)?.length ?? 0
}

/** Splits "**A bold opening:** and the rest". A bold name that merely starts a sentence is no lead-in. */
export function splitLeadIn(runs: Run[]): { lead: Run[]; rest: Run[] } | null {
  const firstPlain = wordRuns(runs).find(({ bold }) => !bold)
  const lastBold = runs.slice(0, firstPlain ? runs.indexOf(firstPlain) : 0).findLastIndex(({ bold }) => bold)
  const text = plainText(runs)
  const end = plainText(runs.slice(0, lastBold + 1))
    .slice(0, 400)
    .replace(/\n[^\n]*:\s*$/, '')
    .replace(/\s?(?:[\s:|–—-]|(?<!\b(?:Inc|Ltd|Corp|U\.[SK]))\.){1,4}$/, '').length
  const gap = /^[\s:.|–—-]*/.exec(text.slice(end))?.[0] ?? ''
  const isSetOff = /[:|–—\n\t]|[.-]\s/.test(gap) || (/[?!.]$/.test(text.slice(0, end)) && gap !== '')
  const startsAfresh =
    gap !== '' && /^[\p{Lu}([]/u.test(text.slice(end + gap.length)) && wordCount(text.slice(0, end)) > 2
  if (end === 0 || end > 200 || !(isSetOff || startsAfresh)) return null
  return { lead: sliceRuns(runs, 0, end), rest: sliceRuns(runs, end + gap.length) }
}
