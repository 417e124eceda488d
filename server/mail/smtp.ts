import { Readable } from 'node:stream'
import { createTransport, type SMTPTransportOptions, type Transporter } from 'nodemailer'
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
  const attempts = new Map<unknown, Attempt>()
  const usual = connectionTo(relay, greetingName)
  const pool = openPool(usual, connections, attempts)
  // Without a login, the usual connections go on in the clear if the relay offers no TLS. A pool connects on first use.
  const mayBeClear = relay.isRemote && !usual.secure && !usual.requireTLS
  const tlsPool = mayBeClear ? openPool({ ...usual, requireTLS: true }, connections, attempts) : pool

  async function send({ from, to, content, isRestricted }: OutgoingMail): Promise<Outcome> {
    const attempt: Attempt = { bodyEnded: false, abort: new AbortController() }
    const { signal } = attempt.abort
    attempts.set(signal, attempt)
    const timer = setTimeout(callOff, handOverTimeout, attempt)
    try {
      const raw = Readable.from(content, { objectMode: false })
      // As objects, the addresses are taken as they are and not parsed again.
      const envelope = { from: { name: '', address: from }, to: [{ name: '', address: to }] }
      const { response } = await (isRestricted ? tlsPool : pool).sendMail({ envelope, raw, signal })
      return { kind: 'sent', detail: response ?? '' }
    } catch (error) {
      return classifyFailure(signal.aborted ? new Error('no answer in time') : error, attempt.bodyEnded, isRestricted)
    } finally {
      clearTimeout(timer)
      attempts.delete(signal)
    }
  }

  return {
    send,
    hurry(): void {
      for (const attempt of attempts.values()) setTimeout(callOff, hurriedTimeout, attempt).unref()
    },
    close(): void {
      for (const opened of new Set([pool, tlsPool])) opened.close()
    },
  }
}

function openPool(
  options: SMTPTransportOptions,
  connections: number,
  attempts: Map<unknown, Attempt>,
): Transporter<{ response?: string }> {
  const pool = createTransport({
    ...options,
    pool: true,
    maxConnections: connections,
    maxMessages: Number.POSITIVE_INFINITY,
    // Retries belong to the queue, which checks the subscription again first.
    maxRequeues: 0,
    socketTimeout: answerTimeout,
  })

  // nodemailer reports a break before and after the body alike. Its last stream is only read once the relay has said
  // "go ahead", and the closing dot is only written when that stream ends, so that end tells the two apart.
  pool.use('stream', (mail, done) => {
    const attempt = attempts.get(mail.data.signal)
    mail.message.processFunc((body) =>
      body.once('end', () => {
        if (attempt) attempt.bodyEnded = true
      }),
    )
    done()
  })
  return pool
}

/** Connects and logs in, but sends nothing. Returns what went wrong, if anything did. */
export function tryRelay(relay: Relay, greetingName: string): Promise<Outcome | null> {
  // Unforced, a login that the relay does not ask for would pass without having been tried.
  return createTransport({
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
