import { type ClipboardEvent, type KeyboardEvent, type ReactNode, useEffectEvent, useLayoutEffect, useRef } from 'react'
import type { Span } from '../../../shared/briefing.ts'
import { edit, selectionInField } from './caret.ts'
import { nodesOf, spansIn, splitAtCaret } from './span-dom.ts'

interface RichFieldProps {
  /** Also its placeholder. */
  label: string
  spans: Span[] | null
  className?: string
  onChange(spans: Span[]): void
  /** Enter, with what stands before the caret and after it. Without this, Enter does nothing. */
  onSplit?(before: Span[], after: Span[]): void
  /** Backspace when it is empty. */
  onErase?(): void
}

/** One passage, edited in place with its links and emphasis. Only text can be pasted into it. */
export function RichField({ label, spans, className = '', onChange, onSplit, onErase }: RichFieldProps): ReactNode {
  const field = useRef<HTMLDivElement>(null)
  /** What the element holds. Drawing its own typing again would lose the caret. */
  const shown = useRef<string>(null)
  const wanted = JSON.stringify(spans ?? [])
  useLayoutEffect(() => {
    if (shown.current !== wanted) field.current?.replaceChildren(...nodesOf(JSON.parse(wanted)))
    shown.current = wanted
  }, [wanted])

  function report(element: HTMLElement): void {
    const typed = spansIn(element)
    shown.current = JSON.stringify(typed)
    onChange(typed)
  }

  // A phone's keyboard names no keys, but it does say what it is about to do.
  const onBeforeInput = useEffectEvent((event: InputEvent, element: HTMLElement) => {
    if (event.inputType !== 'insertParagraph') return
    event.preventDefault()
    onSplit?.(...splitAtCaret(element))
  })
  useLayoutEffect(() => {
    const element = field.current
    if (!element) return
    const listener = (event: InputEvent): void => onBeforeInput(event, element)
    element.addEventListener('beforeinput', listener)
    return () => element.removeEventListener('beforeinput', listener)
  }, [])

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.key !== 'Backspace' || !onErase || spans?.length) return
    event.preventDefault()
    onErase()
  }

  function onPaste(event: ClipboardEvent): void {
    event.preventDefault()
    for (const [at, line] of event.clipboardData.getData('text/plain').split(/\r?\n/).entries()) {
      if (at > 0) editSelection('insertLineBreak')
      if (line) editSelection('insertText', line)
    }
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a textarea cannot show links or emphasis
    <div
      ref={field}
      role="textbox"
      tabIndex={0}
      contentEditable
      dir="auto"
      aria-label={label}
      aria-multiline
      data-empty={spans?.length ? undefined : ''}
      className={`rich-field ${className}`}
      onInput={({ currentTarget }) => report(currentTarget)}
      onKeyDown={onKeyDown}
      onPaste={onPaste}
      onDrop={(event) => event.preventDefault()}
    />
  )
}

function editSelection(command: string, value?: string): void {
  const selection = selectionInField()
  if (selection) edit(selection, command, value)
}
