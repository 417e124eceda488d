import { runSender } from '../../server/services/delivery/sender.ts'
import { campaignWorld } from './campaigns.ts'
import { linkIn } from './outbox.ts'
import { until } from './until.ts'

/** The newsletter routes, with a sender at work and a real relay behind it. */
export async function newsletter(t, options = {}) {
  const world = await campaignWorld(t, { subscribers: 0, ...options })
  const { app, context, relay } = world
  const stop = new AbortController()
  const sender = runSender(context, 'everything', stop.signal)
  t.teardown(() => {
    stop.abort()
    return sender
  })

  const call = (method, path, payload, more = {}) =>
    app.inject({ method, url: `/api/newsletter/${path}`, payload, ...more })
  const signUp = (email, preferences = { general: true }, remoteAddress = '192.0.2.1') =>
    call('POST', 'subscribe', { email, preferences, source: 'footer' }, { remoteAddress })
  const isQuiet = async () =>
    !(await context.db
      .selectFrom('mails')
      .select('id')
      .where('status', 'in', ['waiting', 'sending'])
      .executeTakeFirst())
  const idOf = ({ raw }) => Number(/^X-Cipher-Mail: (\d+)/m.exec(raw)[1])
  /** All that the relay has, once nothing is left to send. In the queue's order, since connections overtake each other. */
  const mail = async () => (await until(isQuiet)) && relay.received.toSorted((a, b) => idOf(a) - idOf(b))
  const lastLink = async (path) => linkIn(await (await mail()).at(-1).parse(), path)
  const confirmationToken = async () => (await lastLink('/newsletter/confirm/')).split('/').at(-1)
  const confirm = async () => (await call('POST', `confirm/${await confirmationToken()}`)).json()

  return {
    ...world,
    call,
    signUp,
    mail,
    lastLink,
    confirmationToken,
    confirm,
    async subscribe(email, preferences) {
      await signUp(email, preferences)
      return (await confirm()).token
    },
    subscribers: () => context.db.selectFrom('subscribers').selectAll().orderBy('id').execute(),
  }
}
