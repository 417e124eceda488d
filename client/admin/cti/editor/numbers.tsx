import type { ReactNode } from 'react'
import { plainText } from '../../../shared/briefing.ts'
import { RichField } from './rich-field.tsx'

/** A number such as "2.1" or "b)" that the document itself gave to a heading or an item. */
export function NumberField({
  value,
  onChange,
}: {
  value: string | undefined
  onChange(value: string): void
}): ReactNode {
  if (value === undefined) return null
  return (
    <RichField
      label="No."
      spans={value ? [{ text: value }] : []}
      className="max-w-24 min-w-10 flex-none text-muted"
      onChange={(spans) => onChange(plainText(spans))}
    />
  )
}

/** Leaves the numbers in their order while the items move. One more item counts on from the last. */
export function renumberBy<Key extends string>(
  key: Key,
): <Item extends { [name in Key]?: string }>(items: Item[], before: Item[]) => Item[] {
  return (items, before) => {
    const numbers: string[] = before.flatMap((item) => item[key] ?? [])
    const further = numbers.at(-1)?.replace(/\d+(?=\D*$)|(?<![a-z])[a-y](?=[.)]*$)/i, following)
    return items.map((item) => (item[key] === undefined ? item : { ...item, [key]: numbers.shift() ?? further }))
  }
}

function following(count: string): string {
  return /\d/.test(count)
    ? String(Number(count) + 1).padStart(count.length, '0')
    : String.fromCharCode(count.charCodeAt(0) + 1)
}
