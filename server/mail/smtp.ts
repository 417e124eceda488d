import { Readable } from 'node:stream'
import SmtpPool from 'nodemailer/lib/smtp-pool'
import SmtpTransport, { type SMTPTransportOptions } from 'nodemailer/lib/smtp-transport'
import { minute, second } from '../../client/shared/durations.ts'
import type { Relay } from '../settings/values.ts'
import { classifyFailure, type Outcome } from './relay-answers.ts'
import type { OutgoingMail, Transport } from './transport.ts'

const connectTimeout = 10 * second
/** Until the body has ended the relay cannot have taken the message, so giving up is safe. */
const handOverTimeout = 20 * second
const hurriedTimeout = 3 * second
/** After that, giving up means not knowing. RFC 5321 asks for ten minutes. */
const answerTimeout = 10 * minute

interface Attempt {
  bodyEnded: boolean
  abort: AbortController
}

export function smtpTransport(relay: Relay, greetingName: string, connections: number): Transport {
  const attempts = new Set<Attempt>()
  const usual = connectionTo(relay, greetingName)
  const pool = openPool(usual, connections)
  // Without a login, the usual connections go on in the clear if the relay offers no TLS. A pool connects on first use.
  const mayBeClear = relay.isRemote && !usual.secure && !usual.requireTLS
  const tlsPool = mayBeClear ? openPool({ ...usual, requireTLS: true }, connections) : pool

  async function send(mail: OutgoingMail): Promise<Outcome> {
    const attempt: Attempt = { bodyEnded: false, abort: new AbortController() }
    attempts.add(attempt)
    const timer = setTimeout(callOff, handOverTimeout, attempt)
    try {
      return { kind: 'sent', detail: await handOver(mail.isRestricted ? tlsPool : pool, mail, attempt) }
    } catch (error) {
      const cause = attempt.abort.signal.aborted ? new Error('no answer in time') : error
      return classifyFailure(cause, attempt.bodyEnded, mail.isRestricted)
    } finally {
      clearTimeout(timer)
      attempts.delete(attempt)
    }
  }

  return {
    send,
    hurry(): void {
      for (const attempt of attempts) setTimeout(callOff, hurriedTimeout, attempt).unref()
    },
    close(): void {
      for (const opened of new Set([pool, tlsPool])) opened.close()
    },
  }
}

function openPool(options: SMTPTransportOptions, connections: number): SmtpPool {
  return new SmtpPool({
    ...options,
    maxConnections: connections,
    maxMessages: Number.POSITIVE_INFINITY,
    // Retries belong to the queue, which checks the subscription again first.
    maxRequeues: 0,
    socketTimeout: answerTimeout,
  })
}

/** Returns the relay's answer. It skips `sendMail`, which would compose anew a message that is already whole. */
function handOver(pool: SmtpPool, { name, from, to, content }: OutgoingMail, attempt: Attempt): Promise<string> {
  const message = {
    getEnvelope: () => ({ from, to: [to] }),
    getHeader: () => name,
    messageId: () => name,
    // nodemailer reports a break before and after the body alike. This stream is only read once the relay has said
    // "go ahead", and the closing dot is only written when it ends, so that end tells the two apart.
    createReadStream: () =>
      streamOf(content).once('end', () => {
        attempt.bodyEnded = true
      }),
  }
  // The type is a class with much more, but this is all that a transport reads of it.
  const mail = { data: { signal: attempt.abort.signal }, message } as unknown as Parameters<SmtpPool['send']>[0]
  return new Promise((resolve, reject) => {
    pool.send(mail, (error, info) => (error ? reject(error) : resolve(info?.response ?? '')))
  })
}

/** `Readable.from` would make a promise for each chunk. */
function streamOf(chunks: Buffer[]): Readable {
  let next = 0
  return new Readable({
    read(): void {
      this.push(chunks[next++] ?? null)
    },
  })
}

/** Connects and logs in, but sends nothing. Returns what went wrong, if anything did. */
export function tryRelay(relay: Relay, greetingName: string): Promise<Outcome | null> {
  // Unforced, a login that the relay does not ask for would pass without having been tried.
  return new SmtpTransport({
    ...connectionTo(relay, greetingName),
    forceAuth: relay.login !== null,
    socketTimeout: handOverTimeout,
  })
    .verify()
    .then(
      () => null,
      (error: unknown) => classifyFailure(error, false),
    )
}

function connectionTo(relay: Relay, greetingName: string): SMTPTransportOptions {
  return {
    name: greetingName,
    host: relay.host,
    port: relay.port,
    secure: relay.implicitTls,
    auth: relay.login ?? undefined,
    requireTLS: relay.isRemote && relay.login !== null,
    // Loopback crosses no network, and a local mail server's certificate is rarely made out to "localhost".
    tls: { rejectUnauthorized: relay.isRemote },
    connectionTimeout: connectTimeout,
    greetingTimeout: connectTimeout,
  }
}

function callOff(attempt: Attempt): void {
  if (!attempt.bodyEnded) attempt.abort.abort()
}
