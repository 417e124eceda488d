/** Where the focus last was on the page itself. */
let pageOpener: Element | null = null

export function noteOpener(): Element | null {
  const opener = document.activeElement
  if (opener !== document.body && !opener?.closest('[role$="dialog"]')) pageOpener = opener
  return opener
}

/** One dialog may replace another. The new one then keeps the focus, and later hands it to what opened the first. */
export function returnFocus(opener: Element | null): void {
  if (document.activeElement !== document.body) return
  const target = opener?.isConnected && opener !== document.body ? opener : pageOpener
  if (target instanceof HTMLElement) target.focus()
}
