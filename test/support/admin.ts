import { checkAdmin, storeAdmin } from '../../server/services/admins/create.ts'
import { startSession } from '../../server/services/admins/sessions.ts'
import { testApp } from './context.ts'

export const ann = { username: 'ann', email: 'ann@example.com', password: 'correct horse battery' }

/**
 * The app with an admin, `ann`. `call(method, url, payload, injectOptions)` injects with a session of hers, which is
 * started afresh whenever the test has moved the clock on. `cookie` is a session's header, for a real request.
 */
export async function adminApp(t, options = {}) {
  const { app, context } = await testApp(t, options)
  const admin = await createAdmin(context, 'test', ann)
  const open = async () => ({
    at: context.clock.now(),
    token: await startSession(context, admin.id, { ipAddress: '127.0.0.1', userAgent: 'test' }),
  })
  let session = await open()

  async function call(method, url, payload = undefined, injectOptions = {}) {
    if (context.clock.now() - session.at > 10 * 60_000) session = await open()
    return app.inject({ method, url, payload, cookies: { cipher_session: session.token }, ...injectOptions })
  }
  return { app, context, admin, call, cookie: `cipher_session=${session.token}` }
}

/** A browser's cookie jar over `app.inject`. `logIn` sends the login form as `ann`, with any fields changed. */
export function visitor(app, remoteAddress = '127.0.0.1') {
  const cookies = {}
  async function call(method, url, payload = undefined, options = {}) {
    const answer = await app.inject({ method, url, payload, cookies, remoteAddress, ...options })
    for (const { name, value } of answer.cookies) cookies[name] = value
    return answer
  }
  let token = null
  async function logIn(fields = {}, options = {}) {
    token ??= call('GET', '/api/csrf-token')
    const { username, password } = ann
    return call('POST', '/api/admin/login', { username, password, ...(await token).json(), ...fields }, options)
  }
  const isLoggedIn = async () => (await call('GET', '/api/admin/verify')).json().valid
  return { cookies, call, logIn, isLoggedIn }
}

export async function createAdmin(context, actor, admin) {
  return storeAdmin(context, actor, await checkAdmin(admin))
}
