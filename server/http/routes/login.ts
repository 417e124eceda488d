import pLimit from 'p-limit'
import { z } from 'zod'
import type { Person, User } from '../../../client/shared/access.ts'
import { newAdminSchema } from '../../../client/shared/admin/settings.ts'
import { roleNames, roles } from '../../../client/shared/roles.ts'
import { logIn } from '../../services/admins/login.ts'
import { logOut } from '../../services/admins/sessions.ts'
import { createFirstAdmin } from '../../services/admins/setup.ts'
import { clearSessionCookie, sessionOf, setLoginCookies, visitorOf } from '../admin-cookies.ts'
import { registerCsrf } from '../csrf.ts'
import { refuseForeignWrite } from '../guards.ts'
import { forbidCaching } from '../no-store.ts'
import type { Routes } from '../routes.ts'
import { done, doneResponse, success } from '../success.ts'

const user = z.object({ id: z.number(), username: z.string(), role: z.string(), role_name: z.enum(roleNames) })

const loginSchema = {
  body: z.object({
    username: z.string().trim().min(1, 'Username is required'),
    password: z.string().min(1, 'Password is required'),
    code: z.string().optional(),
  }),
  response: { 200: z.object({ success, user }) },
}
const setupSchema = {
  body: newAdminSchema.omit({ role: true }).extend({ token: z.string() }),
  response: loginSchema.response,
}
const verifySchema = { response: { 200: z.object({ valid: z.boolean(), user: user.optional() }) } }
const logoutSchema = { response: doneResponse }

export const loginRoutes: Routes = async (app, context) => {
  const csrf = await registerCsrf(app, context)
  // Logins take turns, so that in a burst of guesses the later ones are refused before their password is hashed.
  const inTurn = pLimit(1)
  forbidCaching(app)
  app.addHook('onRequest', async (request) => refuseForeignWrite(context, request))

  app.post('/api/admin/login', { schema: loginSchema, ...csrf }, async (request, reply) => {
    const login = await inTurn(() => logIn(context, request.body, visitorOf(request)))
    setLoginCookies(context, reply, login)
    return { ...done, user: userOf(login.admin) }
  })

  app.post('/api/admin/setup', { schema: setupSchema }, async (request, reply) => {
    const login = await createFirstAdmin(context, request.body.token, request.body, visitorOf(request))
    setLoginCookies(context, reply, login)
    return { ...done, user: userOf(login.admin) }
  })

  app.get('/api/admin/verify', { schema: verifySchema }, async (request) => {
    const session = await sessionOf(context, request)
    return { valid: session !== null, user: session ? userOf(session.admin) : undefined }
  })

  app.post('/api/admin/logout', { schema: logoutSchema }, async (request, reply) => {
    const session = await sessionOf(context, request)
    if (session) await logOut(context, session)
    clearSessionCookie(context, reply)
    return done
  })
}

function userOf({ id, username, role }: Person): User {
  return { id, username, role: roles[role].label, role_name: role }
}
