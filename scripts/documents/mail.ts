import { compile, type FormatCallback } from 'html-to-text'

/** What a reader finds in a mail's HTML. White space is collapsed. */
interface Mail {
  text: string
  headings: string[]
  links: { text: string; url: string }[]
}

type Element = Parameters<FormatCallback>[0]

export function collapse(text: string): string {
  return text.replace(/\s+/g, ' ').trim()
}

function textOf({ data, children = [] }: Element): string {
  return data ?? children.map(textOf).join('')
}

export function readMail(html: string): Mail {
  const mail: Mail = { text: '', headings: [], links: [] }
  const link: FormatCallback = (element, walk, builder) => {
    const [last, url] = [mail.links.at(-1), element.attribs?.href ?? '']
    // One link is written as several where its formatting changes.
    if (last && last.url === url) last.text += textOf(element)
    else mail.links.push({ text: textOf(element), url })
    walk(element.children, builder)
  }
  const heading: FormatCallback = (element, walk, builder) => {
    mail.headings.push(collapse(textOf(element)))
    builder.openBlock()
    walk(element.children, builder)
    builder.closeBlock()
  }
  const selectors = [
    { selector: 'a', format: 'link' },
    ...['h1', 'h2', 'h3', 'h4'].map((selector) => ({ selector, format: 'heading' })),
    ...['td', 'th'].map((selector) => ({ selector, format: 'block' })),
    ...['img', '[style*="display:none"]'].map((selector) => ({ selector, format: 'skip' })),
  ]
  mail.text = collapse(compile({ wordwrap: false, formatters: { link, heading }, selectors })(html))
  return mail
}

/** A mail's HTML as lines of text, with the numbers that a browser gives its lists. */
export const linesOfMail: (html: string) => string = compile({
  wordwrap: false,
  limits: { maxInputLength: undefined },
  selectors: [
    { selector: 'a', options: { ignoreHref: true } },
    ...['td', 'th', 'ol[style*="list-style:none"]', 'li'].map((selector) => ({ selector, format: 'block' })),
    ...['img', '[style*="display:none"]'].map((selector) => ({ selector, format: 'skip' })),
  ],
})
