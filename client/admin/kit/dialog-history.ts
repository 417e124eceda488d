import { useEffect, useEffectEvent, useLayoutEffect } from 'react'
import { useLocation } from 'react-router'

/*
 * Makes the browser's Back close the top dialog. Each level of dialog adds a copy of the page's history entry, and
 * steps between those copies are hidden from the router. A copy outlives its dialog, since `history.back()` is
 * asynchronous and would race the admin's next click: the next dialog reuses it, and Back skips it.
 */

interface Entry {
  url: string
  /** The router's own state. `idx` numbers its entries, so copies share it. */
  state: { idx?: number } | null
  /** How many dialogs this copy stands for. */
  depth: number
}

/** One for each open dialog, the lowest first. */
const closers: (() => void)[] = []
let current = readEntry()

function readEntry(): Entry {
  return { url: location.href, state: history.state, depth: history.state?.dialogDepth ?? 0 }
}

function writeEntry(method: 'pushState' | 'replaceState', entry: Entry): void {
  history[method]({ ...entry.state, dialogDepth: entry.depth }, '', entry.url)
  current = entry
}

function isSamePage(entry: Entry): boolean {
  return entry.state?.idx === current.state?.idx
}

function stepBetweenCopies(event: PopStateEvent): void {
  const reached = readEntry()
  if (!isSamePage(reached) || reached.depth === current.depth) return
  event.stopImmediatePropagation()
  const direction = Math.sign(reached.depth - current.depth)
  // The copy's own address may be out of date, and name a dialog that has since been closed.
  writeEntry('replaceState', { ...current, depth: reached.depth })

  const leftBehind = closers.slice(reached.depth)
  for (const close of leftBehind) close()
  if (leftBehind.length === 0) history.go(direction)
}
addEventListener('popstate', stepBetweenCopies, { capture: true })

/** Call it once, above every dialog. It restores the depth, which the router drops when it replaces an entry. */
export function useDialogHistory(): void {
  const routerLocation = useLocation()
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new location means that the router has written an entry
  useLayoutEffect(() => {
    const entry = readEntry()
    writeEntry('replaceState', isSamePage(entry) ? { ...entry, depth: current.depth } : entry)
  }, [routerLocation])
}

export function useCloseOnBack(onClose: () => void): void {
  const requestClose = useEffectEvent(onClose)
  useEffect(() => {
    const close = (): void => requestClose()
    closers.push(close)
    while (current.depth < closers.length) writeEntry('pushState', { ...current, depth: current.depth + 1 })
    return () => void closers.splice(closers.indexOf(close), 1)
  }, [])
}
