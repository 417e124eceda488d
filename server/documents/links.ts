const defangMark = String.raw`\[(?:\.|dot|:|://|@|at)\]|\((?:\.|dot)\)|\{(?:\.|dot)\}`
const addressPart = String.raw`(?:${defangMark}|[^\s<>"“”‘’()\[\]{},;|])`

/** An indicator written so that it cannot be followed, such as hxxp://bad[.]example. */
export const defanged = new RegExp(
  String.raw`(?<![\w.@/:-])(?=\b(?:h[x*]{2}ps?|fxp)\[?:|[\w.@/:-]{1,253}(?:${defangMark})[\w/\[])${addressPart}+(?<![.:!?'])`,
  'gi',
)

/** Far quicker than the full pattern, and false for most text. */
const mayBeDefanged = /[[({:]/
const defangedHost = new RegExp(`^[^/]*/*[^/?#]*(?:${defangMark}|%5B\\.%5D)`, 'i')
const wrapperHost = /(^|\.)safelinks\.protection\.(outlook\.(com|cn)|office365\.us|partner\.outlook\.cn)$/

export function isDefanged(text: string): boolean {
  return mayBeDefanged.test(text) && text.search(defanged) >= 0
}

/** Outlook and Teams wrap links in an address that names whoever received them. */
export function isWrapper(address: string): boolean {
  const url = URL.canParse(address) ? new URL(address) : null
  return url !== null && (wrapperHost.test(url.hostname) || url.pathname.endsWith('/atp-safelinks.html'))
}

export function unwrap(address: string): string {
  return isWrapper(address) ? unwrap(new URL(address).searchParams.get('url') ?? '') : address
}

/** The address that a mail may link to, or null. `text` is the link's words. */
export function safeLink(href: string, text = ''): string | null {
  const address = unwrap(href.trim().replace(/^www\./i, 'https://$&'))
  if (!/^(https?:\/\/|mailto:)\S/i.test(address) || !URL.canParse(address)) return null
  if (defangedHost.test(address) || isDefanged(text)) return null
  // As typed where possible, since some servers tell apart addresses that mean the same.
  return /[\s\p{C}"<>\\]/u.test(address)
    ? new URL(address).href
    : address.replace(/^\w+/, (scheme) => scheme.toLowerCase())
}

export function cveRecord(id: string): string {
  return `https://www.cve.org/CVERecord?id=${id.toUpperCase().replaceAll('–', '-')}`
}
