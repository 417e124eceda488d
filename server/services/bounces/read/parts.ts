import { convert } from 'html-to-text'
import PostalMime, { type Email } from 'postal-mime'
import { type Field, fieldBlocks } from './fields.ts'

/** A message taken apart, so that the words of the mail that it returns are never read as its own. */
export interface Parts {
  headers: Field[]
  subject: string
  /** What it says to a person. */
  notice: string
  /** What it says to a program: its delivery-status or feedback-report part. */
  status: string
  /** The headers of the mail that it returns. */
  returned: Field[]
  /** A whole message that it carries: mostly the mail that it returns, but perhaps a report. */
  enclosed: string
  /** Every part, decoded. */
  whole: string
}

const longestPart = 64 * 1024
const statusTypes = /^message\/((global-)?delivery-status|feedback-report)$/
const returnedTypes = /^(message|text)\/(rfc822|global)(-headers)?$/

const startOfReturnedMail = new RegExp(
  [
    '(received|return-path|dkim-signature|x-cipher-mail): ',
    'content-type: ?(message|text)/rfc822',
    '\\W{0,40}(this is|below this line is|included is|here is) a copy of',
    '-+ enclosed (is|are) ',
    '\\W{0,40}(the )?(original|returned|unsent|undelivered) (message|mail)( headers?| info)?( follows?)?\\W{0,40}$',
    '\\W{0,40}(the )?(message headers?|headers? of the original message).{0,20} follow',
  ]
    .map((start) => `^${start}`)
    .join('|'),
  'im',
)

/** Null if it is too malformed to be a message. */
export async function splitMessage(saved: Buffer): Promise<Parts | null> {
  const message = asSent(saved)
  const email = await PostalMime.parse(message, { forceRfc822Attachments: true, attachmentEncoding: 'utf8' }).catch(
    () => null,
  )
  if (!email) return null
  const attached = (types: RegExp): string =>
    withPlainBreaks(
      email.attachments.flatMap(({ mimeType, content }) => (types.test(mimeType) ? [content] : [])).join('\n\n'),
    )

  const raw = message.toString()
  const text = `${withPlainBreaks(textOf(email) ?? bodyOf(raw))}\n\n${attached(/^text\/plain$/)}`
  const start = text.slice(0, longestPart)
  const cut = startOfReturnedMail.exec(start)?.index ?? start.length
  const returned = attached(returnedTypes)
  const status = attached(statusTypes).slice(0, longestPart)

  return {
    headers: email.headers.map(({ key, value }) => ({ name: key, value })),
    subject: email.subject?.trim() ?? '',
    notice: start.slice(0, cut),
    status,
    returned: fieldBlocks(returned.slice(0, longestPart) || start.slice(cut)).flat(),
    enclosed: attached(/^message\/(rfc822|global)$/),
    whole: [returned, status, text, raw].join('\n'),
  }
}

/** An editor may add a byte order mark or a first empty line, or end lines with CR, and each would hide the headers. */
function asSent(saved: Buffer): Buffer {
  return Buffer.from(withPlainBreaks(saved.toString('latin1')).replace(/^(\xef\xbb\xbf)?\s*/, ''), 'latin1')
}

function textOf({ text, html }: Email): string | undefined {
  if (text?.trim()) return text
  return html && convert(html.slice(0, longestPart), { wordwrap: false, limits: { maxDepth: 100 } })
}

/** For a message whose parts cannot be found, as when a gateway has changed its boundary. */
function bodyOf(raw: string): string {
  const body = raw.slice(raw.indexOf('\n\n') + 1)
  return /^content-transfer-encoding: ?quoted-printable/im.test(body) ? body.replaceAll('=\n', '') : body
}

function withPlainBreaks(text: string): string {
  return text.replace(/\r\n?/g, '\n')
}
