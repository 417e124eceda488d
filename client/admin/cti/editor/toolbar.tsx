import { Bold, Italic, Link, Redo2, RemoveFormatting, Undo2 } from 'lucide-react'
import { type ReactNode, useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react'
import { flushSync } from 'react-dom'
import { IconButton } from '../../kit/button.tsx'
import type { Editing } from '../use-draft.ts'
import { edit, fieldSelector, placeCaret, selectionInField } from './caret.ts'
import { findLinkPlace, LinkDialog, type LinkPlace } from './link-dialog.tsx'
import type { History } from './use-history.ts'

const formats = [
  { label: 'Bold', icon: Bold, command: 'bold' },
  { label: 'Italic', icon: Italic, command: 'italic' },
  { label: 'Clear formatting', icon: RemoveFormatting, command: 'removeFormat' },
]
const states: Record<Editing['state'], string> = {
  saved: 'Saved',
  saving: 'Saving...',
  failed: 'Not saved',
  overtaken: 'Not saved',
}

export function Toolbar({ history: { undo, redo }, state }: { history: History; state: Editing['state'] }): ReactNode {
  const [linkPlace, setLinkPlace] = useState<LinkPlace | null>(null)
  const hasCaret = useSyncExternalStore(watchSelection, () => selectionInField() !== null)
  const link = (): void => setLinkPlace(findLinkPlace())
  useShortcuts({ k: link, z: undo, Z: redo, y: redo })

  function format(command: string): void {
    const selection = selectionInField()
    if (selection) edit(selection, command)
  }

  return (
    <div className="sticky top-0 z-10 flex items-center border-b bg-surface py-1 pr-4 pl-2 lg:top-14">
      {/* A press must leave the selection where it is. */}
      <fieldset aria-label="Editing" className="flex min-w-0" onMouseDown={(event) => event.preventDefault()}>
        <IconButton icon={Undo2} label="Undo" disabled={!undo} onClick={undo} />
        <IconButton icon={Redo2} label="Redo" disabled={!redo} onClick={redo} className="mr-2" />
        {formats.map(({ label, icon, command }) => (
          <IconButton key={label} icon={icon} label={label} disabled={!hasCaret} onClick={() => format(command)} />
        ))}
        <IconButton icon={Link} label="Link" disabled={!hasCaret} onClick={link} />
      </fieldset>
      <p
        className={`ml-auto text-xs whitespace-nowrap ${states[state] === 'Not saved' ? 'text-danger' : 'text-muted'}`}
      >
        {states[state]}
      </p>
      {linkPlace && <LinkDialog place={linkPlace} onClose={() => setLinkPlace(null)} />}
    </div>
  )
}

function watchSelection(onChange: () => void): () => void {
  document.addEventListener('selectionchange', onChange)
  return () => document.removeEventListener('selectionchange', onChange)
}

/** Ctrl or ⌘ with a letter, in one of the editor's fields. A capital stands for Shift. */
function useShortcuts(actions: Record<string, (() => void) | undefined>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { target, ctrlKey, metaKey, shiftKey } = event
    if (!(ctrlKey || metaKey) || !(target instanceof Element && target.matches(fieldSelector))) return
    const key = shiftKey ? event.key.toUpperCase() : event.key.toLowerCase()
    // A mail shows no underlining, which the browser would offer.
    if (key in actions || key === 'u') event.preventDefault()
    flushSync(() => actions[key]?.())
    // Drawing a field again puts the caret at its start.
    if (key !== 'k' && key in actions) placeCaret(target, 'end')
  })
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event)
    addEventListener('keydown', listener)
    return () => removeEventListener('keydown', listener)
  }, [])
}
