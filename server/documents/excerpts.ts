/** A stretch of a text, from `start` up to `end`. */
interface Stretch {
  start: number
  end: number
}

const reach = 50

/** The whole words around each find, with "…" where the text goes on. Finds that are close share one. `finds` are in order. */
export function excerptsOf(text: string, finds: Stretch[]): string[] {
  const shown: Stretch[] = []
  for (const { start, end } of finds.map((find) => withWordsAround(text, find))) {
    const last = shown.at(-1)
    if (last && start <= last.end + 1) last.end = Math.max(last.end, end)
    else shown.push({ start, end })
  }
  return shown.map(
    ({ start, end }) => `${start > 0 ? '…' : ''}${text.slice(start, end).trim()}${end < text.length ? '…' : ''}`,
  )
}

function withWordsAround(text: string, { start, end }: Stretch): Stretch {
  const before = text.slice(Math.max(start - reach, 0), start)
  const after = text.slice(end, end + reach)
  return {
    start: start <= reach ? 0 : start - before.replace(/^\S*\s/, '').length,
    end: end + reach >= text.length ? text.length : end + after.replace(/\s\S*$/, '').length,
  }
}
