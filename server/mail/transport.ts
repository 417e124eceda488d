export interface OutgoingMail {
  /** Unique to the mail, and safe as a file name. */
  name: string
  from: string
  to: string
  /** The whole encoded message. */
  content: Buffer[]
}

export type OutcomeKind =
  | 'sent'
  /** This mailbox does not exist. */
  | 'dead_address'
  /** Refused for good, for a reason that says nothing about the mailbox. */
  | 'refused'
  /** This recipient should be tried again later. */
  | 'deferred'
  /** The relay as a whole is down or wants less mail. The message was not taken. */
  | 'relay_busy'
  /** No mail will pass until a person mends something, such as the login. The message was not taken. */
  | 'relay_blocked'
  /** The connection broke after the whole message was written, so it may or may not arrive. */
  | 'unknown'

export interface Outcome {
  kind: OutcomeKind
  detail: string
}

export interface Transport {
  /** Never rejects: every failure is an outcome. */
  send(mail: OutgoingMail): Promise<Outcome>
  /** Gives mail that the relay has not yet taken in a moment more, and then calls it off. */
  hurry(): void
  close(): void
}
