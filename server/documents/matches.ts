/**
 * Like `matchAll`, for a global pattern that never matches nothing. `matchAll` works on a copy of its pattern, which
 * must be compiled anew after a garbage collection. For a large pattern, that takes as long as reading a briefing.
 */
export function matchesIn(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = []
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match)
  return matches
}
