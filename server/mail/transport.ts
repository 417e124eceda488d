import type { Outcome } from './relay-answers.ts'

export interface OutgoingMail {
  /** Unique to the mail, and safe as a file name. */
  name: string
  from: string
  to: string
  /** The whole encoded message. */
  content: Buffer[]
  /** It may cross a network only under TLS. */
  isRestricted?: boolean
}

export interface Transport {
  /** Never rejects: every failure is an outcome. */
  send(mail: OutgoingMail): Promise<Outcome>
  /** Gives mail that the relay has not yet taken in a moment more, and then calls it off. */
  hurry(): void
  close(): void
}
