import * as quotedPrintable from 'nodemailer/lib/qp'

export function encodeText(text: string): string {
  // One short of the limit of 76, which leaves room for the soft break before a token.
  return quotedPrintable.wrap(quotedPrintable.encode(text.replace(/\r\n|\r|\n/g, '\r\n')), 75)
}
