import PostalMime from 'postal-mime'
import { SMTPServer } from 'smtp-server'
import { until } from './until.ts'

/** What a hook throws to answer with this code and text. */
export function refusal(responseCode, text) {
  return Object.assign(new Error(text), { responseCode })
}

/**
 * A real SMTP server on loopback, with the settings that point Cipher at it in `env`. The hooks in `relay.on` may be
 * changed at any time, may wait, and may throw a refusal: `from`, `recipient`, `body` (before it is read), `message`
 * (once it is read) and `accepted` (once it is kept, before the answer). Each gets `{ to, hangUp }`.
 */
export async function startRelay(t, { on = {}, port = 0, login = undefined, ...options } = {}) {
  const received = []
  const relay = { received, on }

  const step = (work) => (subject, session, done) => {
    const connection = [...server.connections].find(({ id }) => id === session.id)
    const hangUp = () => {
      connection._socket.destroy()
      return new Promise(() => undefined)
    }
    work(subject, session, { to: session.envelope.rcptTo[0]?.address, hangUp }).then(() => done(), done)
  }

  const server = new SMTPServer({
    authOptional: !login,
    disabledCommands: login ? [] : ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    closeTimeout: 1,
    logger: false,
    onAuth: ({ username, password }, _session, done) =>
      `${username}:${password}` === login
        ? done(null, { user: username })
        : done(refusal(535, '5.7.8 Bad credentials')),
    onMailFrom: step(async (_from, _session, mail) => relay.on.from?.(mail)),
    onRcptTo: step(async ({ address }, _session, mail) => relay.on.recipient?.({ ...mail, to: address })),
    onData: step(async (stream, session, mail) => {
      await relay.on.body?.({ ...mail, stream })
      const raw = Buffer.concat(await stream.toArray())
      await relay.on.message?.(mail)
      received.push({
        to: mail.to,
        raw,
        secure: session.secure,
        user: session.user,
        parse: () => PostalMime.parse(raw),
      })
      await relay.on.accepted?.(mail)
    }),
    ...options,
  })
  // Tests break connections on purpose.
  server.on('error', () => undefined)
  await new Promise((resolve) => server.listen(port, '127.0.0.1', resolve))
  const stop = () => new Promise((resolve) => server.close(resolve))
  t.teardown(stop)

  return Object.assign(relay, {
    stop,
    port: server.server.address().port,
    env: relaySettings(server.server.address().port),
    recipients: () => received.map(({ to }) => to).sort(),
    /** Waits for the nth message to an address, and parses it. */
    mailTo: async (address, nth = 1) =>
      (await until(() => received.filter(({ to }) => to === address)[nth - 1])).parse(),
  })
}

export function relaySettings(port) {
  return {
    CIPHER_SMTP_URL: `smtp://127.0.0.1:${port}`,
    CIPHER_MAIL_FROM: 'Cipher <briefings@cipher.example>',
    CIPHER_POSTAL_ADDRESS: 'Suite #4, 1 Example Street, Toronto',
    CIPHER_SEND_RATE: '0',
  }
}

/** Holds whatever waits on it until it is opened. */
export function gate() {
  const held = { waiting: 0 }
  const opened = new Promise((resolve) => {
    held.open = resolve
  })
  held.wait = () => {
    held.waiting++
    return opened
  }
  return held
}
