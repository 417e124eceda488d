// The habits that a layout is made of. Each is a table of ways to type one thing.
import { blocks, bullet, cell, control, h1, h2, h3, numbered, p, table, textBox, title } from './markup.ts'

const look = (settings) => (text) => p(text, settings)
const upper = (text) => text.replace(/^[^[]*/, (words) => words.toUpperCase())
const band = (text) => table([cell(p(text, { bold: true, color: 'FFFFFF' }), { fill: '1F3864' })])

/** How the title, a section's name and the headings inside a section are set. */
export const headings = {
  styles: [title, h1, h2],
  'styles, one level down': [h1, h2, h3],
  'styles that skip a level': [title, h1, h3],
  'one style for all': [title, h2, h2],
  'French styles': [title, look({ style: 'Titre1' }), look({ style: 'Titre2' })],
  'inherited styles': [title, look({ style: 'HouseSection' }), look({ style: 'HouseStory' })],
  'house styles': [look({ size: 20 }), look({ style: 'Banner' }), look({ style: 'Kicker' })],
  'outline levels': [look({ size: 20 }), look({ outline: 1 }), look({ outline: 2 })],
  'styles and bold': [title, h1, look({ bold: true })],
  'size and styles': [title, look({ size: 18, bold: true }), h3],
  size: [look({ size: 22 }), look({ size: 16 }), look({ size: 13 })],
  bold: [look({ bold: true }), look({ bold: true }), look({ bold: true })],
  'bold capitals': [look({ bold: true, center: true }), (text) => p(upper(text), { bold: true }), look({ bold: true })],
  capitals: [(text) => p(upper(text)), (text) => p(upper(text)), look({ bold: true })],
  underline: [look({ bold: true }), look({ bold: true, underline: true }), look({ underline: true })],
  colour: [look({ size: 20 }), look({ bold: true, caps: true, color: 'C00000' }), look({ color: '1F4E79' })],
  bands: [band, band, look({ bold: true })],
  none: [look({}), look({}), look({})],
  'bold italics': [title, look({ bold: true, size: 14 }), look({ bold: true, italic: true })],
}

export const sectionNames = [
  { headlines: 'Headlines', other_news: 'Other News', technical_intelligence: 'Technical Intelligence' },
  { headlines: 'Top Stories', other_news: 'In Other News', technical_intelligence: 'Technical Details' },
  { headlines: 'Today’s Headlines', other_news: 'News in Brief', technical_intelligence: 'Tech Intel' },
  { headlines: 'Key Developments', other_news: 'Also Noted', technical_intelligence: 'For Defenders' },
]

export const sectionNumbers = {
  none: (name) => name,
  colon: (name) => `${name}:`,
  arabic: (name, at) => `${at + 1}. ${name}`,
  roman: (name, at) => `${'I'.repeat(at + 1)}. ${name}`,
  worded: (name, at) => `Section ${at + 1} – ${name}`,
  emoji: (name) => `📰 ${name}`,
  rules: (name) => `=== ${name} ===`,
}

const spelled = (locale, options) => (day) => day.toLocaleDateString(locale, { ...options, timeZone: 'UTC' })
export const iso = (day) => day.toISOString().slice(0, 10)
export const spellings = {
  iso,
  american: spelled('en-US', { dateStyle: 'long' }),
  british: spelled('en-GB', { dateStyle: 'long' }),
  weekday: spelled('en-US', { dateStyle: 'full' }),
  short: spelled('en-GB', { dateStyle: 'medium' }),
  military: (day) => spelled('en-GB', { day: '2-digit', month: 'short', year: 'numeric' })(day).toUpperCase(),
  dashed: (day) => spelled('en-GB', { dateStyle: 'medium' })(day).replaceAll(' ', '-'),
}

/** Each gives the top of the document and its page header. */
export const mastheads = {
  below: (top, date, tlp) => [[top(''), date, tlp], []],
  'in the title': (top, date, tlp) => [[top(` – ${date}`)], [tlp]],
  'one line': (top, date, tlp) => [[top(''), [date, 'Issue 212', tlp].filter(Boolean).join(' | ')], []],
  'page header': (top, date, tlp) => [[top('')], [`${tlp}\t${date}`]],
  table: (top, date, tlp) => [[top(''), table(['**Date**', date], ['**Classification**', tlp || 'Public'])], []],
  'table across': (top, date, tlp) => [[top(''), table(['**Issued**', '**Handling**'], [date, tlp || 'Public'])], []],
  'text box': (top, date, tlp) => [[top(''), p(textBox(`Date: ${date}`, tlp))], []],
}

/** Each gives the lines above a headline, its words, and the lines below it. */
export const storyDates = {
  below: (words, date) => [[], words, [`__${date}__`]],
  labelled: (words, date) => [[], words, [`**Date:** ${date}`]],
  above: (words, date) => [[date], words, []],
  brackets: (words, date) => [[], `${words} (${date})`, []],
  dash: (words, date) => [[], `${words} — ${date}`, []],
  tab: (words, date) => [[], `${words}\t${date}`, []],
  before: (words, date) => [[], `${date}: ${words}`, []],
  'square before': (words, date) => [[], `[${date}] ${words}`, []],
}

const indented = (lines) => lines.map(look({ indent: 720 }))
export const stories = {
  heading: (words, lines, { heading }) => [heading(words), lines],
  'numbered heading': (words, lines, { heading, at }) => [heading(`${at + 1}. ${words}`), lines],
  'heading and bullets': (words, lines, { heading }) => [heading(words), lines.map((line) => bullet(line))],
  'bold in a numbered list': (words, lines) => [numbered(`**${words}**`), indented(lines)],
  'bold bullet': (words, lines) => [bullet(`**${words}**`), indented(lines)],
  'nested bullets': (words, lines) => [bullet(`**${words}**`), lines.map((line) => bullet(line, 1))],
  'line breaks': (words, lines) => [[`**${words}**`, ...lines].join('\n')],
  'line breaks in a list': (words, lines) => [numbered([`**${words}**`, ...lines].join('\n'))],
  'lead-in': (words, [first, ...lines]) => [`**${words}** — ${first}`, lines],
  card: (words, lines, { heading }) => [table([[heading(words), lines]]), ''],
  'beside its story': (words, lines) => [table([`**${words}**`, lines]), ''],
}

export const itemLists = {
  bullets: (items) => items.map((item) => bullet(item)),
  numbers: (items) => items.map((item) => numbered(item)),
  'typed bullets': (items) => items.map((item) => `•\t${item}`),
  'typed dashes': (items) => items.map((item) => `- ${item}`),
  'typed numbers': (items) => items.map((item, at) => `${at + 1}) ${item}`),
  'one paragraph': (items) => [items.map((item) => `• ${item}`).join('\n')],
  paragraphs: (items) => items,
}

export const categories = {
  heading: (name, items, { heading, list }) => [heading(name), list(items)],
  colon: (name, items, { heading, list }) => [heading(`${name}:`), list(items)],
  'plain with a colon': (name, items, { list }) => [`${name}:`, list(items)],
  italics: (name, items, { list }) => [`__${name}__`, list(items)],
  'nested bullets': (name, items) => [bullet(name), items.map((item) => bullet(item, 1))],
  'line breaks': (name, items) => [[`**${name}**`, ...items.map((item) => `– ${item}`)].join('\n')],
  'beside its items': (name, items, { list }) => [table([`**${name}**`, list(items)]), ''],
}

/** Each gives a text's lines and the words of its link. */
export const sources = {
  inline: (text, url) => [[`${text} [[Read more|${url}]]`], 'Read more'],
  brackets: (text, url) => [[`${text} ([[The Ledger|${url}]])`], 'The Ledger'],
  bare: (text, url) => [[`${text} ${url}`], url],
  'source line': (text, url) => [[text, `Source: [[The Ledger|${url}]]`], 'The Ledger'],
  'bold source line': (text, url) => [[text, `**Source:** ${url}`], url],
  'bare line': (text, url) => [[text, url], url],
  'link line': (text, url) => [[text, `[[Vendor advisory|${url}]]`], 'Vendor advisory'],
}

/** What holds the parts of the document. */
export const frames = {
  page: (parts) => parts,
  'blank lines': (parts) => parts.map((part) => [part, '', '']),
  'a blank line after each paragraph': (parts) => blocks(parts).replace(/(?<=<\/w:p>)(?=<w:p>)/g, '<w:p/>'),
  'one cell': (parts) => [table([parts])],
  rows: (parts) => [table(...parts.map((part) => [part]))],
  'content controls': (parts) => parts.map((part) => control(blocks(part))),
  'text boxes': (parts) => parts.map((part) => (blocks(part).includes('<v:textbox>') ? part : p(textBox(part)))),
}
