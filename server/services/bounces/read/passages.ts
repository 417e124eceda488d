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
  if (known.size <= 1) return () => [quotedReply(text), text.slice(preamble.length), preamble]

  const passages = passagesOf(text, mentions)
  // What stands before the first address speaks for all, unless it is that address's own heading or answer.
  const shared = [...passages.values()].some(({ words }) => quotedReply(words))
    ? ''
    : text.slice(0, startOf(text, mentions, 0))
  return (recipient) => {
    const { words = '', heading = '' } = passages.get(recipient) ?? {}
    return [quotedReply(words), words, heading, shared]
  }
}

interface Passage {
  words: string
  /** The last line before the address that ends in a colon, such as "These users are unknown:". */
  heading: string
}

/** A passage runs from a mention of a recipient to the next mention of one. */
function passagesOf(text: string, mentions: RegExpExecArray[]): Map<string | null, Passage> {
  const passages = new Map<string | null, Passage>()
  let heading = headingAtEnd(text.slice(0, startOf(text, mentions, 0)))
  for (const [index, [address]] of mentions.entries()) {
    const whole = text.slice(startOf(text, mentions, index), startOf(text, mentions, index + 1))
    const nextHeading = headingAtEnd(whole)
    const earlier = passages.get(keyOf(address)) ?? { words: '', heading }
    passages.set(keyOf(address), {
      ...earlier,
      words: earlier.words + whole.slice(0, whole.length - nextHeading.length),
    })
    heading = nextHeading || heading
  }
  return passages
}

/** A passage takes in its whole first line, since the answer may come first: "550 5.1.1 <ann@example.com>". */
function startOf(text: string, mentions: RegExpExecArray[], index: number): number {
  const mention = mentions[index]
  if (!mention) return text.length
  const from = mentions[index - 1]?.index ?? 0
  const lineBreak = text.slice(from, mention.index).lastIndexOf('\n')
  return lineBreak < 0 && index > 0 ? mention.index : from + lineBreak + 1
}

function headingAtEnd(text: string): string {
  const lastLine = text.slice(text.trimEnd().lastIndexOf('\n') + 1)
  return lastLine.trimEnd().endsWith(':') && !lastLine.includes('@') ? lastLine : ''
}
