import { addressPattern, keyOf } from './addresses.ts'
import { quotedReply } from './diagnosis.ts'

/** Each of our mails has one. The limit keeps a stranger's message from tying up the server. */
export const mostRecipients = 100

/** What a notice says of each of its recipients, as accounts for `diagnose`. */
export function accountsIn(notice: string, recipients: string[]): (recipient: string | null) => string[] {
  // Some quote the returned mail's subject, which may be about anything.
  const text = notice.replace(/^[ \t]*(the )?subject\b.*/gim, '')
  const known = new Set(recipients)
  const mentions = [...text.matchAll(addressPattern)].filter(([address]) => known.has(keyOf(address)))
  const preamble = text.slice(0, mentions[0]?.index)

  // A passage runs from a mention to the next one.
  const passages = new Map<string | null, string>()
  for (const [index, mention] of mentions.entries()) {
    const key = keyOf(mention[0])
    passages.set(key, (passages.get(key) ?? '') + text.slice(mention.index, mentions[index + 1]?.index))
  }

  return (recipient) => {
    const passage = passages.get(recipient) ?? ''
    return [quotedReply(known.size > 1 ? passage : text), passage, preamble]
  }
}
