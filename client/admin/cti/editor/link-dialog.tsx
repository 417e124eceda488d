import { type ReactNode, useId, useState } from 'react'
import { flushSync } from 'react-dom'
import { Button } from '../../kit/button.tsx'
import { Dialog } from '../../kit/dialog.tsx'
import { TextField } from '../../kit/fields.tsx'
import { elementOf, selectionInField } from './caret.ts'

export interface LinkPlace {
  field: HTMLElement
  range: Range
  /** Of the link that is there already. */
  href: string | null
}

/** The link that the caret is in, or else the selection. */
export function findLinkPlace(): LinkPlace | null {
  const selection = selectionInField()
  if (!selection) return null
  const link = elementOf(selection.range.commonAncestorContainer)?.closest('a')
  if (link) selection.range.selectNode(link)
  return { ...selection, href: link?.getAttribute('href') ?? null }
}

/** Null takes the link away. Where no words are selected, the address stands for them. */
function setLink({ field, range }: LinkPlace, href: string | null): void {
  const words = range.extractContents()
  for (const link of words.querySelectorAll('a')) link.replaceWith(...link.childNodes)
  if (href) {
    const link = Object.assign(document.createElement('a'), { title: href })
    link.setAttribute('href', href)
    link.append(words.textContent ? words : href)
    range.insertNode(link)
  } else range.insertNode(words)
  field.dispatchEvent(new InputEvent('input', { bubbles: true }))
  field.focus()
  getSelection()?.collapse(range.endContainer, range.endOffset)
}

export function LinkDialog({ place, onClose }: { place: LinkPlace; onClose(): void }): ReactNode {
  const formId = useId()
  const [address, setAddress] = useState(place.href ?? '')
  const [isRefused, setRefused] = useState(false)

  function finish(href: string | null): void {
    // An open dialog keeps the focus from the field.
    flushSync(onClose)
    setLink(place, href)
  }
  function submit(): void {
    const href = address.trim().replace(/^www\./i, 'https://$&')
    if (/^(https?:\/\/|mailto:)\S+$/i.test(href) && URL.canParse(href)) finish(href)
    else setRefused(true)
  }

  const footer = (
    <>
      {place.href && (
        <Button variant="danger" className="mr-auto" onClick={() => finish(null)}>
          Remove Link
        </Button>
      )}
      <Button onClick={onClose}>Cancel</Button>
      <Button type="submit" form={formId} variant="primary">
        Set Link
      </Button>
    </>
  )
  const words = place.range.toString()
  return (
    <Dialog
      size="small"
      title="Link"
      description={words && `On “${words.slice(0, 80)}”`}
      footer={footer}
      onClose={onClose}
    >
      <form
        id={formId}
        onSubmit={(event) => {
          event.preventDefault()
          submit()
        }}
      >
        <TextField
          autoFocus
          label="Address"
          inputMode="url"
          autoCapitalize="none"
          spellCheck={false}
          placeholder="https://"
          error={isRefused ? 'Give a whole address that starts with https://, http:// or mailto:.' : undefined}
          value={address}
          onChange={({ target }) => setAddress(target.value)}
        />
      </form>
    </Dialog>
  )
}
