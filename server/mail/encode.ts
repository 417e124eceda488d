import { extname } from 'node:path'
import { buffer } from 'node:stream/consumers'
import * as base64 from 'nodemailer/lib/base64'
import DKIM from 'nodemailer/lib/dkim'
import { encodeWord, foldLines, quoteString } from 'nodemailer/lib/mime-funcs'
import { company } from '../../client/content/company.ts'
import { mailPaths } from '../../client/shared/paths.ts'
import type { Config } from '../config.ts'
import type { Mailbox } from '../settings/values.ts'
import { encodeText } from './quoted-printable.ts'
import { relayProfiles } from './relays.ts'
import { contentIdOf, type EmbeddedPicture } from './self-contained.ts'
import type { TrackedMessage } from './tracking.ts'

export interface Recipient {
  address: string
  /** A person wrote to them, so the mail is not marked as automatic. */
  isPersonal?: boolean
  /** Their lasting token, for a newsletter. */
  token: string | null
  trackingToken: string
  /** The left half of the Message-ID. */
  mailName: string
  time: number
}

export type Personalise = (recipient: Recipient) => Promise<Buffer[]>

interface Extras {
  from?: Mailbox
  /** Those that the HTML calls by their content id. */
  pictures?: EmbeddedPicture[]
}

type Piece = Buffer | 'token' | 'tracking'

// Quoted-printable text can never hold "=_", so no author can end a part early.
const boundary = '=_cipher'
const relatedBoundary = '=_related'
const chunkBytes = 16 * 1024
/** Amazon SES, Postmark and Brevo write their own, which would break a signature that covered ours. */
const rewrittenHeaders = 'Date:Message-ID:Return-Path'

/** Does the costly encoding once. The function that it returns adds only what differs between recipients. */
export function encodeMessage(
  config: Config,
  message: TrackedMessage,
  { from = config.mailFrom, pictures = [] }: Extras = {},
): Personalise {
  const domain = config.mailFrom.address.split('@')[1]
  const signer = config.dkim && new DKIM({ ...config.dkim, skipFields: rewrittenHeaders })
  const { echoedHeader } = relayProfiles[config.relayName]
  const sharedHeaders = [
    foldLines(`From: ${displayName(from.name)}<${from.address}>`),
    `Reply-To: ${config.salesEmail}`,
    foldLines(`Subject: ${headerText(message.subject)}`),
    'MIME-Version: 1.0',
    `Content-Type: multipart/alternative; boundary="${boundary}"`,
  ]
  const pieces = encodeBody(message, pictures)

  return async ({ address, isPersonal, token, trackingToken, mailName, time }) => {
    const headers = [
      ...sharedHeaders,
      `To: ${address}`,
      `Date: ${new Date(time).toUTCString().replace('GMT', '+0000')}`,
      `Message-ID: <${mailName}@${domain}>`,
      // Some relays replace the Message-ID, and a bounce must still be tied to this mail.
      `X-Cipher-Mail: ${mailName}`,
      ...(echoedHeader ? [echoedHeader(mailName)] : []),
      ...(message.token_slot && token
        ? [
            foldLines(`List-Id: ${displayName(company.name)}<newsletter.${domain}>`),
            // Never folded: some mail clients break the URL at the fold.
            `List-Unsubscribe: <${config.baseUrl}${mailPaths.unsubscribe(token)}>`,
            'List-Unsubscribe-Post: List-Unsubscribe=One-Click',
          ]
        : []),
      ...((message.token_slot && token) || isPersonal ? [] : ['Auto-Submitted: auto-generated']),
    ]
    // Soft line breaks on both sides keep the lines short without touching the encoded pieces.
    const filling = (text: string | null): Buffer => Buffer.from(`=\r\n${text ?? ''}=\r\n`)
    const fillings = { token: filling(token), tracking: filling(trackingToken) }
    const body = pieces.map((piece) => (typeof piece === 'string' ? fillings[piece] : piece))
    const whole = Buffer.concat([Buffer.from(`${headers.join('\r\n')}\r\n\r\n`), ...body])
    return inChunks(signer ? await buffer(signer.sign(whole)) : whole)
  }
}

/** The encoded body, cut wherever a token goes. */
function encodeBody({ text, html, token_slot, tracking_slot }: TrackedMessage, pictures: EmbeddedPicture[]): Piece[] {
  const slots = [token_slot, tracking_slot].filter(Boolean)
  const encodePart = (type: string, content: string): Piece[] => [
    Buffer.from(`Content-Type: text/${type}; charset=utf-8\r\n`),
    Buffer.from('Content-Transfer-Encoding: quoted-printable\r\n\r\n'),
    ...(slots.length > 0 ? content.split(new RegExp(`(${slots.join('|')})`)) : [content]).map((part): Piece => {
      if (part === token_slot) return 'token'
      return part === tracking_slot ? 'tracking' : Buffer.from(encodeText(part))
    }),
    Buffer.from('\r\n'),
  ]
  const page = encodePart('html', html)
  const related = (): Piece[] => [
    Buffer.from(`Content-Type: multipart/related; type="text/html"; boundary="${relatedBoundary}"\r\n\r\n`),
    ...joinParts(relatedBoundary, [page, ...pictures.map(encodePicture)]),
  ]
  return joinParts(boundary, [encodePart('plain', text), pictures.length > 0 ? related() : page])
}

function joinParts(boundary: string, parts: Piece[][]): Piece[] {
  return [...parts.flatMap((part) => [Buffer.from(`--${boundary}\r\n`), ...part]), Buffer.from(`--${boundary}--\r\n`)]
}

function encodePicture({ name, type, content }: EmbeddedPicture, index: number): Piece[] {
  const headers = [
    `Content-Type: ${type}`,
    'Content-Transfer-Encoding: base64',
    `Content-ID: <${contentIdOf(name)}>`,
    `Content-Disposition: inline; filename="picture-${index + 1}${extname(name)}"`,
  ]
  return [Buffer.from(`${headers.join('\r\n')}\r\n\r\n${base64.wrap(base64.encode(content), 76)}\r\n`)]
}

/** Handed over bit by bit, so that a break in the middle is seen as one. nodemailer is also slower on larger chunks. */
function inChunks(content: Buffer): Buffer[] {
  return Array.from({ length: Math.ceil(content.length / chunkBytes) }, (_, index) =>
    content.subarray(index * chunkBytes, (index + 1) * chunkBytes),
  )
}

/** Encodes whatever is not plain ASCII, could not be folded, or would itself be read as an encoded word. */
function headerText(text: string): string {
  const oneLine = text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').trim()
  return /[^ -~]|=\?|\S{60}/.test(oneLine) ? encodeWord(oneLine, 'B', 52) : oneLine
}

function displayName(name: string): string {
  const encoded = headerText(name)
  if (encoded === '') return ''
  return `${encoded === name && /[^\w ]/.test(name) ? quoteString(name) : encoded} `
}
