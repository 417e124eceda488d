import type { CSSProperties } from 'react'
import { lightPalette as light, palette } from '../../../../client/shared/theme.ts'

export const sheetWidth = 640
export const gutter = 40
export const phoneGutter = 20
export const contentWidth = sheetWidth - 2 * gutter

// Unquoted, since each quotation mark would be written as a six-byte entity.
export const sans = 'Segoe UI,-apple-system,Roboto,Helvetica,Arial,sans-serif'
export const mono = 'Consolas,Menlo,monospace'

export const hairline = `1px solid ${light.line}`
export const paragraph: CSSProperties = { margin: '0 0 16px' }
export const smallPrint: CSSProperties = { fontSize: 13, lineHeight: '20px', color: light.muted }
export const eyebrow: CSSProperties = {
  fontSize: 12,
  lineHeight: '18px',
  fontWeight: 700,
  letterSpacing: 1.4,
  textTransform: 'uppercase',
}

/** Outlook ignores `display` on some elements, and has its own property for hiding. */
export const hidden = { display: 'none', msoHide: 'all' } as const

// The text beside a label becomes a table cell by itself, which lines up a record's values at no cost in markup.
const labelCell = `display:table-cell;min-width:84px;max-width:130px;padding:1px 6px;word-break:normal;overflow-wrap:break-word`

const recordRules = {
  '.records td': 'padding:12px 6px',
  '.records div': 'display:table-row',
  '.records .label': labelCell,
}

const phoneRules = {
  '.page': 'padding:0',
  '.gutter': `padding-left:${phoneGutter}px;padding-right:${phoneGutter}px`,
  '.banner,.masthead,.card': 'border-radius:0;border-left:0;border-right:0',
  h1: 'font-size:26px;line-height:32px',
  '.tiles td': 'display:block;margin-bottom:4px',
  '.names,.names thead,.names tr': 'display:block',
  '.names th': 'display:inline-block;width:auto',
  '.stack thead': 'display:none',
  '.stack,.stack tbody,.stack tr': 'display:block',
  '.stack tr': 'padding:12px 6px',
  '.stack td': 'display:table-row',
  '.stack .label': `${labelCell};color:${light.muted}`,
}

const darkRules = {
  'body,.page': `background:${palette.ink}`,
  '.card': `background:${palette.surface};color:${palette.text};border-color:${palette.line}`,
  '.masthead,.tint': `background:${palette.raised}`,
  '.rule': `border-color:${palette.line}`,
  '.card table': `color:${palette.text}`,
  '.card a,.accent': `color:${palette.accent}`,
  '.muted,.muted a,.card .label': `color:${palette.muted}`,
  '.red': 'color:#ff8f87',
  '.amber,.yellow': 'color:#ffc466',
  '.green': 'color:#7ddc96',
  '.edge': `border-color:${palette.accent}`,
  '.button': `background:${palette.accent}`,
  '.card .button a': `color:${palette.ink}`,
}

/** The light theme is inline, since some clients drop this sheet. These rules only override it. */
export const stylesheet = [
  overrides(recordRules),
  `@media (max-width: 600px){${overrides(phoneRules)}}`,
  `@media (prefers-color-scheme: dark){${overrides(darkRules)}}`,
]
  // Gmail discards a whole style element over one rule that it does not know.
  .map((rules) => `<style>${rules}</style>`)
  .join('')

/** Classic Outlook drops a declaration that has no space before its `!important`. */
function overrides(rules: Record<string, string>): string {
  return Object.entries(rules)
    .map(([selector, declarations]) => `${selector}{${declarations.replace(/;|$/g, ' !important$&')}}`)
    .join('')
}
