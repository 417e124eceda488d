// Only real elements count, so that `List<String>` and `<redacted>` stay in a visitor's text.
const elements = new Set(
  `a abbr address applet area article aside audio b base bdi bdo big blink blockquote body br button canvas caption
  center cite code col colgroup data datalist dd del details dfn dialog div dl dt em embed fieldset figcaption figure
  font footer form frame frameset h1 h2 h3 h4 h5 h6 head header hr html i iframe img input ins kbd label legend li link
  main map mark marquee math menu meta meter nav noscript object ol optgroup option output p param picture pre progress
  q s samp script section select slot small source span strike strong style sub summary sup svg table tbody td template
  textarea tfoot th thead time title tr track tt u ul var video wbr`.split(/\s+/),
)

/** Removes HTML tags and comments and keeps the text between them. Stripping the result again changes nothing. */
export function stripMarkup(text: string): string {
  return separateMarkup(text).plain
}

export function separateMarkup(text: string): { plain: string; tags: string[] } {
  const kept: string[] = []
  const tags: string[] = []
  // A stack, because removing a tag can join the two halves of another, as in `<scr<b>ipt>`.
  let openings: number[] = []

  for (const piece of text.split(/([<>])/)) {
    if (piece === '<') openings.push(kept.length)
    const start = piece === '>' ? openings.pop() : undefined
    if (start === undefined) {
      kept.push(piece)
    } else if (isTag(kept.slice(start + 1).join(''))) {
      tags.push(`${kept.splice(start).join('')}>`)
    } else {
      kept.push(piece)
      openings = []
    }
  }
  return { plain: kept.join(''), tags }
}

function isTag(inside: string): boolean {
  if (/^!(--|doctype\s)/i.test(inside)) return true
  const [, name = '', attributes = ''] = /^\/?([a-z\d]+)([\s/].*)?$/is.exec(inside) ?? []
  // Several bare words are prose, as in `a<b and c>d`.
  const isProse = !attributes.includes('=') && !/^([a-z-]+\s*)?\/?$/i.test(attributes.trim())
  return elements.has(name.toLowerCase()) && !isProse
}
