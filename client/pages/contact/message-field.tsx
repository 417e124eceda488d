import { type ComponentProps, type ReactNode, useEffect, useId, useRef, useState } from 'react'
import { contactLimits, validateContact } from '../../shared/contact.ts'
import { formatCount } from '../../shared/format-count.ts'
import { separateMarkup } from '../../shared/strip-markup.ts'

const { messageLength } = contactLimits
const mostTagsShown = 5

/** The message box. It says, before anything is sent, what is too long and what would be removed. */
export function MessageField(attributes: ComponentProps<'textarea'>): ReactNode {
  const field = useRef<HTMLTextAreaElement>(null)
  const counterId = useId()
  const [text, setText] = useState('')
  useEffect(() => (field.current ? watchText(field.current, setText) : undefined), [])

  const { length } = validateContact({ message: text }).contact.message
  const excess = length - messageLength
  const tags = [...new Set(separateMarkup(text).tags)]

  function keepTags(): void {
    if (!field.current) return
    field.current.value = tags.reduce((kept, tag) => kept.split(tag).join(`[${tag.slice(1, -1)}]`), text)
    field.current.dispatchEvent(new Event('input', { bubbles: true }))
    field.current.focus()
  }

  return (
    <>
      <textarea
        {...attributes}
        ref={field}
        maxLength={messageLength}
        aria-describedby={`${attributes['aria-describedby'] ?? ''} ${counterId}`.trim()}
      />
      <div className={`mt-1.5 flex justify-between gap-4 text-xs ${excess > 0 ? 'text-danger' : 'text-muted'}`}>
        <p aria-live="polite">{excess > 0 && `Too long by ${formatCount(excess)}. Please shorten it.`}</p>
        <p id={counterId} className="flex-none tabular-nums noscript:hidden">
          {`${formatCount(length)} / ${formatCount(messageLength)}`}
        </p>
      </div>
      <div aria-live="polite">{tags.length > 0 && <RemovedTags tags={tags} onKeep={keepTags} />}</div>
    </>
  )
}

function RemovedTags({ tags, onKeep }: { tags: string[]; onKeep(): void }): ReactNode {
  return (
    <div className="mt-3 rounded-md border border-warning/40 bg-warning/10 px-4 py-3 text-sm">
      <p className="text-warning">This looks like HTML, and will be removed from your message:</p>
      <ul className="my-2 font-mono text-xs wrap-anywhere">
        {tags.slice(0, mostTagsShown).map((tag) => (
          <li key={tag}>{tag}</li>
        ))}
        {tags.length > mostTagsShown && <li>and {tags.length - mostTagsShown} more</li>}
      </ul>
      <button type="button" className="link py-1" onClick={onKeep}>
        Keep it, in square brackets
      </button>
    </div>
  )
}

/** Reports the text as it changes. The limit is lifted while a paste comes in, or the browser would cut off its end. */
function watchText(field: HTMLTextAreaElement, onText: (text: string) => void): () => void {
  const watching = new AbortController()
  const { signal } = watching
  function liftLimit({ inputType, data }: InputEvent): void {
    const isOneKey = inputType === 'insertText' && data?.length === 1
    if (!isOneKey) field.removeAttribute('maxlength')
  }
  function report(): void {
    field.maxLength = messageLength
    onText(field.value)
  }
  field.addEventListener('beforeinput', liftLimit, { signal })
  field.addEventListener('input', report, { signal })
  field.form?.addEventListener('reset', () => onText(''), { signal })
  report()
  return () => watching.abort()
}
