export const fieldSelector = '[contenteditable]'

export function placeCaret(field: Element | null | undefined, at: 'start' | 'end'): void {
  if (!(field instanceof HTMLElement)) return
  field.focus()
  getSelection()?.collapse(field, at === 'start' ? 0 : field.childNodes.length)
}

/** The selection, if it is in one of the editor's fields. */
export function selectionInField(): { field: HTMLElement; range: Range } | null {
  const selection = getSelection()
  const range = selection?.rangeCount ? selection.getRangeAt(0) : null
  const field = range && elementOf(range.commonAncestorContainer)?.closest<HTMLElement>(fieldSelector)
  return range && field ? { field, range: range.cloneRange() } : null
}

export function elementOf(node: Node): Element | null {
  return node instanceof Element ? node : node.parentElement
}

/** Runs one of the browser's editing commands, which the field then reports as typing. */
export function edit({ field, range }: { field: HTMLElement; range: Range }, command: string, value?: string): void {
  field.focus()
  getSelection()?.setBaseAndExtent(range.startContainer, range.startOffset, range.endContainer, range.endOffset)
  // It is deprecated, but every browser has it, and nothing has taken its place.
  document.execCommand(command, false, value)
}
