import { createHash, createHmac, randomBytes } from 'node:crypto'

/** 128 bits. Hexadecimal, so that a token needs no escaping and survives a mail client that finds links in plain text. */
export function randomToken(): string {
  return randomBytes(16).toString('hex')
}

/** A token that only the holder of the secret can derive. Each purpose gives unrelated tokens for the same subject. */
export function keyedToken(secret: string, purpose: string, subject: string): string {
  return createHmac('sha256', secret).update(`${purpose}:${subject}`).digest('hex').slice(0, 32)
}

export function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex')
}
