import { ArrowDown, ArrowUp, Plus, X } from 'lucide-react'
import { type KeyboardEvent, type ReactNode, useRef } from 'react'
import { flushSync } from 'react-dom'
import { each } from '../../../components/each.ts'
import { plainText, type Span } from '../../../shared/briefing.ts'
import { fieldSelector, placeCaret } from './caret.ts'
import { type Action, PartMenu } from './part-menu.tsx'

/** How a change came about. Undo takes back a run of typing at once, and a drop takes footnotes along. */
export type Cause = 'typing' | 'arranging' | 'dropping'
export type OnChange<Value> = (value: Value, cause?: Cause) => void

/** One item of `Parts`, and what can be done with it. */
export interface Part<Item> {
  item: Item
  index: number
  change: OnChange<Item>
  /** Puts an item below this one, which may change in the same step, and moves the caret there. */
  add(next: Item, changed?: Item): void
  drop(): void
  /** The button for its actions, which are these followed by moving and dropping it. */
  menu(noun: string, words: Span[] | null, actions?: Action[]): ReactNode
}

interface PartsProps<Item> {
  items: Item[]
  className?: string
  onChange: OnChange<Item[]>
  /** Sets the items' own numbers right after they were rearranged. */
  renumber?(items: Item[], before: Item[]): Item[]
  children(part: Part<Item>): ReactNode
}

const longestLabel = 60

export function adding(label: string, run: () => void): Action {
  return { label: `Add ${label}`, icon: Plus, run }
}

/** Sections, stories, paragraphs, items or rows: a list whose members can be added, moved and dropped. */
export function Parts<Item>({ items, className, onChange, renumber, children }: PartsProps<Item>): ReactNode {
  const list = useRef<HTMLDivElement>(null)
  const fieldOf = (index: number): Element | null | undefined =>
    list.current?.children[index]?.querySelector(fieldSelector)

  /** Draws it at once, so that the caret can follow. */
  function arrange(next: Item[], cause: Cause = 'arranging'): void {
    flushSync(() => onChange(renumber?.(next, items) ?? next, cause))
  }

  function move(item: Item, index: number, to: number): void {
    if (to < 0 || to >= items.length) return
    arrange(items.toSpliced(index, 1).toSpliced(to, 0, item))
    placeCaret(fieldOf(to), 'end')
  }

  function drop(index: number): void {
    // The list may go with its last item, so the caret's place is counted through the whole editor.
    const editor = list.current?.closest('[data-editor]')
    const fields = (): Element[] => [...(editor?.querySelectorAll(fieldSelector) ?? [])]
    const dropped = fieldOf(index)
    const place = dropped ? fields().indexOf(dropped) : 0
    arrange(items.toSpliced(index, 1), 'dropping')
    placeCaret(fields()[Math.max(0, place - 1)] ?? fields().at(-1), 'end')
  }

  function partOf(item: Item, index: number): Part<Item> {
    const moves = [
      { label: 'Move up', icon: ArrowUp, to: index - 1 },
      { label: 'Move down', icon: ArrowDown, to: index + 1 },
    ].flatMap(({ to, ...action }) => (to in items ? [{ ...action, run: () => move(item, index, to) }] : []))
    return {
      item,
      index,
      change: (changed, cause) => onChange(items.with(index, changed), cause),
      add(next, changed = item) {
        arrange(items.toSpliced(index, 1, changed, next))
        placeCaret(fieldOf(index + 1), 'start')
      },
      drop: () => drop(index),
      menu: (noun, words, actions = []) => (
        <PartMenu
          label={`Options for the ${noun}: ${plainText(words ?? []).slice(0, longestLabel) || 'blank'}`}
          actions={[...actions, ...moves, { label: `Drop ${noun}`, icon: X, run: () => drop(index) }]}
        />
      ),
    }
  }

  function moveByKey(event: KeyboardEvent, item: Item, index: number): void {
    if (!event.altKey || (event.key !== 'ArrowUp' && event.key !== 'ArrowDown')) return
    event.preventDefault()
    event.stopPropagation()
    move(item, index, index + (event.key === 'ArrowUp' ? -1 : 1))
  }

  return (
    <div ref={list} className={className}>
      {each(items, (item, index) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the fields inside it
        <div className="relative" onKeyDown={(event) => moveByKey(event, item, index)}>
          {children(partOf(item, index))}
        </div>
      ))}
    </div>
  )
}
