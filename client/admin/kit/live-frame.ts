/**
 * Swaps what a live preview's frame shows, which keeps its place as loading it anew would not, and brings the first
 * part that changed into view. `parts` is a selector.
 */
export function replaceBody(frame: Document, content: Node[], parts: string): void {
  const before = [...frame.querySelectorAll(parts)].map(({ outerHTML }) => outerHTML)
  frame.body.replaceChildren(...content)
  const changed = [...frame.querySelectorAll(parts)].find(({ outerHTML }, at) => outerHTML !== before[at])
  const view = frame.defaultView
  if (before.length === 0 || !changed || !view) return

  const { top, bottom } = changed.getBoundingClientRect()
  // `scrollIntoView` would move the editor's own page too, and the frame's lower part may be below the fold.
  if (bottom < 0 || top > view.innerHeight / 2) view.scrollBy(0, top - view.innerHeight / 4)
}
