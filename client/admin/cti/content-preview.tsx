import { Undo2, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { longDate } from '../../shared/dates.ts'
import { IconButton } from '../kit/button.tsx'
import { TextField } from '../kit/fields.tsx'
import { Card } from '../kit/layout.tsx'
import { type Edition, itemKey } from './edition.ts'
import { Warnings } from './warnings.tsx'

interface EditorProps {
  edition: Edition
  onChange(edition: Edition): void
}

interface Item {
  key: string
  text: string
  date?: string | null
}

const titles = { other_news: 'Other News', technical_intelligence: 'Technical Intelligence' }
const longestLabel = 60

export function ContentPreview(editor: EditorProps): ReactNode {
  const { edition, onChange } = editor
  const { uploaded } = edition
  const headlines = uploaded.headlines.map(({ title, date }, at) => ({
    key: itemKey('headlines', at),
    text: title,
    date,
  }))
  const hasOtherText = uploaded.sections.some(({ kind }) => kind === 'text')
  return (
    <Card title="Content Preview" description="Correct the date, or drop what should not go out.">
      <div className="grid grid-cols-1 gap-5">
        <Warnings briefing={uploaded} />
        <TextField
          type="date"
          label="Briefing date"
          max="9999-12-31"
          hint={edition.date === null && 'Without a date, it counts as today’s briefing.'}
          className="sm:*:[input]:max-w-48"
          value={edition.date ?? ''}
          onChange={({ target }) => onChange({ ...edition, date: target.value || null })}
        />
        {headlines.length > 0 && (
          <div>
            <h3 className="eyebrow mb-1">Headlines</h3>
            <Items items={headlines} {...editor} />
          </div>
        )}
        <Categories field="other_news" {...editor} />
        <Categories field="technical_intelligence" {...editor} />
        {hasOtherText && (
          <p className="text-xs text-muted">Text outside these sections is mailed too. Preview shows it.</p>
        )}
      </div>
    </Card>
  )
}

function Categories({ field, ...editor }: EditorProps & { field: keyof typeof titles }): ReactNode {
  const categories = Object.entries(editor.edition.uploaded[field])
  if (categories.length === 0) return null
  return (
    <div>
      <h3 className="eyebrow">{titles[field]}</h3>
      {categories.map(([name, texts]) => (
        <div key={name} className="mt-2.5">
          <h4 className="mb-1 font-semibold wrap-anywhere">{name}</h4>
          <Items items={texts.map((text, at) => ({ key: itemKey(field, at, name), text }))} {...editor} />
        </div>
      ))}
    </div>
  )
}

function Items({ items, edition, onChange }: EditorProps & { items: Item[] }): ReactNode {
  return (
    <ul className="divide-y border-t">
      {items.map(({ key, text, date }) => {
        const isDropped = edition.dropped.includes(key)
        const dropped = isDropped ? edition.dropped.filter((other) => other !== key) : [...edition.dropped, key]
        return (
          <li key={key} className="flex items-start gap-2 py-1">
            <p
              dir="auto"
              className={`min-w-0 flex-1 py-1 whitespace-pre-line wrap-anywhere ${isDropped ? 'text-muted line-through' : ''}`}
            >
              {text}
              {date && <span className="block text-xs text-muted">{longDate(date)}</span>}
            </p>
            <IconButton
              icon={isDropped ? Undo2 : X}
              label={`${isDropped ? 'Restore' : 'Drop'}: ${text.slice(0, longestLabel)}`}
              onClick={() => onChange({ ...edition, dropped })}
            />
          </li>
        )
      })}
    </ul>
  )
}
