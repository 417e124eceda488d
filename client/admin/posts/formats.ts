import { Bold, Code, Heading, Italic, Link, List, type LucideIcon, Quote, SquareCode, Table } from 'lucide-react'

/** Markdown to put around the selection. */
export interface Format {
  before: string
  after: string
  /** Stands in for an empty selection. */
  sample: string
  /** A block stands between blank lines. With `lines`, each line gets `before`. */
  shape?: 'block' | 'lines'
}

export const formats: (Format & { label: string; icon: LucideIcon })[] = [
  { label: 'Heading', icon: Heading, before: '## ', after: '', sample: 'Heading', shape: 'lines' },
  { label: 'Bold', icon: Bold, before: '**', after: '**', sample: 'bold' },
  { label: 'Italic', icon: Italic, before: '*', after: '*', sample: 'italic' },
  { label: 'Link', icon: Link, before: '[', after: '](https://)', sample: 'words' },
  { label: 'Code', icon: Code, before: '`', after: '`', sample: 'code' },
  { label: 'Code block', icon: SquareCode, before: '```\n', after: '\n```', sample: 'code', shape: 'block' },
  { label: 'List', icon: List, before: '- ', after: '', sample: 'Item', shape: 'lines' },
  { label: 'Quote', icon: Quote, before: '> ', after: '', sample: 'Quote', shape: 'lines' },
  {
    label: 'Table',
    icon: Table,
    before: '| ',
    after: ' | Value |\n| --- | --- |\n|  |  |',
    sample: 'Name',
    shape: 'block',
  },
]

/** Formats the selection, and leaves its words selected. */
export function applyFormat(area: HTMLTextAreaElement, { before, after, sample, shape }: Format): void {
  const { value } = area
  const [start, end] = shape === 'lines' ? wholeLines(area) : withoutSpaces(area)
  const selected = value.slice(start, end) || sample
  const words = shape === 'lines' ? selected.replaceAll('\n', `\n${before}`) : selected
  const gap = (breaks: string | undefined): string => (shape ? '\n\n'.slice(breaks?.length) : '')
  const opening = (start > 0 ? gap(/\n*$/.exec(value.slice(Math.max(0, start - 2), start))?.[0]) : '') + before

  area.focus()
  area.setSelectionRange(start, end)
  // It is deprecated, but nothing else can edit a text area and leave Undo working.
  document.execCommand('insertText', false, opening + words + after + gap(/^\n*/.exec(value.slice(end))?.[0]))
  area.setSelectionRange(start + opening.length, start + opening.length + words.length)
}

function wholeLines({ value, selectionStart, selectionEnd }: HTMLTextAreaElement): [number, number] {
  const last = value[selectionEnd - 1] === '\n' && selectionEnd > selectionStart ? selectionEnd - 1 : selectionEnd
  return [value.slice(0, selectionStart).lastIndexOf('\n') + 1, `${value}\n`.indexOf('\n', last)]
}

/** A double click also selects the space after a word, and emphasis cannot end with one. */
function withoutSpaces({ value, selectionStart, selectionEnd }: HTMLTextAreaElement): [number, number] {
  return [selectionStart, selectionStart + value.slice(selectionStart, selectionEnd).trimEnd().length]
}
