import { convert, type FormatCallback, type HtmlToTextOptions } from 'html-to-text'

/** A link that ends its line goes bare after a colon, where no punctuation can be taken for a part of it. */
const action: FormatCallback = (element, walk, builder) => {
  builder.openBlock({ leadingLineBreaks: 1 })
  walk(element.children, builder)
  builder.addInline(`: ${element.attribs.href}`)
  builder.closeBlock({ trailingLineBreaks: 1 })
}

const underlined: FormatCallback = (element, walk, builder, { rule, leadingLineBreaks }) => {
  builder.openBlock({ leadingLineBreaks })
  walk(element.children, builder)
  builder.closeBlock({
    trailingLineBreaks: 2,
    blockTransform: (title) => `${title}\n${rule.repeat(Math.min(title.length, 72))}`,
  })
}

/** Keeps the spaces of a command or a detection rule. */
const verbatim: FormatCallback = ({ children }, _walk, builder) => {
  for (const { data } of children) {
    if (data === undefined) builder.addLineBreak()
    else builder.addLiteral(data)
  }
}

/** A list whose items carry their own numbers: see `MarkedItems`. */
const markedList: FormatCallback = ({ children: items, parent }, walk, builder) => {
  const lineBreaks = parent?.name === 'li' || parent?.parent?.attribs?.['data-text'] === 'list' ? 1 : 2
  builder.openList({ interRowLineBreaks: 1, leadingLineBreaks: lineBreaks, maxPrefixLength: 0, prefixAlign: 'left' })
  for (const { children } of items) {
    const [marker, ...words] = children[0]?.children ?? []
    builder.openListItem({ prefix: `${marker?.children[0]?.data?.trim()} ` })
    walk([...words, ...children.slice(1)], builder)
    builder.closeListItem()
  }
  builder.closeList({ trailingLineBreaks: lineBreaks })
}

const oneLineRow: FormatCallback = ({ children: cells }, walk, builder) => {
  builder.openBlock({ leadingLineBreaks: 1 })
  for (const [index, cell] of cells.entries()) {
    if (index > 0) builder.addInline(' | ')
    walk(cell.children, builder)
  }
  builder.closeBlock({ trailingLineBreaks: 1 })
}

const picture: FormatCallback = ({ attribs }, _walk, builder) => {
  builder.addInline(attribs.alt ? `[Picture: ${attribs.alt}]` : '[Picture]')
  // A preview may embed the picture itself.
  if (!attribs.src.startsWith('data:')) builder.addInline(` <${attribs.src}>`)
}

const ownLine = { leadingLineBreaks: 1, trailingLineBreaks: 1 }
const ownParagraph = { leadingLineBreaks: 2, trailingLineBreaks: 2 }

const options: HtmlToTextOptions = {
  wordwrap: false,
  // The default drops zero-width spaces and stops at 16 MB.
  whitespaceCharacters: ' \t\r\n\f',
  limits: { maxInputLength: undefined },
  formatters: { action, underlined, verbatim, markedList, oneLineRow, picture },
  selectors: [
    { selector: '[data-text=skip]', format: 'skip' },
    { selector: 'a', options: { linkBrackets: ['<', '>'], hideLinkHrefIfSameAsText: true } },
    { selector: 'a[data-text=action]', format: 'action' },
    { selector: 'p[data-text=typed]', format: 'pre' },
    { selector: 'code', format: 'verbatim' },
    { selector: 'h1', format: 'block', options: ownParagraph },
    { selector: 'h2', format: 'underlined', options: { rule: '=', leadingLineBreaks: 3 } },
    { selector: 'h3', format: 'underlined', options: { rule: '-', leadingLineBreaks: 2 } },
    { selector: 'h4', format: 'block', options: ownParagraph },
    { selector: 'h5', format: 'block', options: ownParagraph },
    { selector: 'div[data-text=list]', format: 'markedList' },
    { selector: 'ul', options: { itemPrefix: '- ' } },
    { selector: 'img', format: 'picture' },
    { selector: 'tr', format: 'block', options: ownParagraph },
    { selector: 'table.narrow > * > tr', format: 'oneLineRow' },
    { selector: 'table.stack > thead', format: 'skip' },
    { selector: 'td', format: 'block', options: ownLine },
  ],
}

/** The text part of a mail. Lines are left for the reader's client to wrap, so that no URL or hash is ever cut. */
export function toPlainText(html: string): string {
  return convert(html, options)
}
