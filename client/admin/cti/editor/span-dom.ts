import { type Span, tones } from '../../../shared/briefing.ts'

// Spans as the elements that the browser's own editing commands make and understand, and back.

const tags = { code: 'code', italic: 'i', bold: 'b' } as const

export function nodesOf(spans: Span[]): Node[] {
  const nodes = spans.map((span) => {
    let node: Node = document.createTextNode(span.text)
    const wrap = (tag: string, attributes: Record<string, string> = {}): void => {
      const element = document.createElement(tag)
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value)
      element.append(node)
      node = element
    }
    for (const style of ['code', 'italic', 'bold'] as const) if (span[style]) wrap(tags[style])
    // Unlike a span, the browser takes it for formatting that can be cleared.
    if (span.tone) wrap('font', { 'data-tone': span.tone })
    if (span.href && !linksToItself(span)) wrap('a', { href: span.href, title: span.href })
    return node
  })
  return spans.at(-1)?.text.endsWith('\n') ? [...nodes, document.createElement('br')] : nodes
}

/** The server links a CVE id or an address from its words, so that correcting them corrects the link too. */
function linksToItself({ text, href = '' }: Span): boolean {
  return /^(CVE[-–]|https?:|www\.)/i.test(text) && href.toLowerCase().endsWith(text.toLowerCase().replaceAll('–', '-'))
}

/** Whatever else is in there counts only for its text. */
export function spansIn(root: Node): Span[] {
  const spans = spansUnder(root, {})
  // A browser ends an empty last line with a break of its own.
  const last = spans.at(-1)
  if (last) last.text = last.text.replace(/\n$/, '')
  return spans.filter(({ text }) => text)
}

function spansUnder(node: Node, style: Omit<Span, 'text'>): Span[] {
  if (node instanceof Text) return node.data ? [{ text: node.data, ...style }] : []
  if (node instanceof HTMLBRElement) return [{ text: '\n', ...style }]
  const inner = node instanceof HTMLElement ? { ...style, ...styleOf(node) } : style
  return [...node.childNodes].flatMap((child) => spansUnder(child, inner))
}

function styleOf(element: HTMLElement): Omit<Span, 'text'> {
  const href = element.getAttribute('href')
  const tone = tones.find((name) => name === element.dataset.tone)
  return {
    ...(element.matches('b, strong') && { bold: true }),
    ...(element.matches('i, em') && { italic: true }),
    ...(element.matches('code') && { code: true }),
    ...(href && { href }),
    ...(tone && { tone }),
  }
}

/** What stands before the selection, and what after it. */
export function splitAtCaret(field: HTMLElement): [before: Span[], after: Span[]] {
  const selection = getSelection()?.getRangeAt(0)
  if (!selection) return [spansIn(field), []]
  const [before, after] = [new Range(), new Range()]
  before.selectNodeContents(field)
  before.setEnd(selection.startContainer, selection.startOffset)
  after.selectNodeContents(field)
  after.setStart(selection.endContainer, selection.endOffset)
  return [spansIn(before.cloneContents()), spansIn(after.cloneContents())]
}
