import { z } from 'zod'
import { logIn } from '../../services/admins/login.ts'
import { logOut } from '../../services/admins/sessions.ts'
import { clearSessionCookie, sessionOf, setLoginCookies, visitorOf } from '../admin-cookies.ts'
import { registerCsrf } from '../csrf.ts'
import { refuseForeignWrite } from '../guards.ts'
import { forbidCaching } from '../no-store.ts'
import type { Routes } from '../routes.ts'

const user = z.object({ id: z.number(), username: z.string(), role: z.string() })
const success = z.literal(true)

const loginSchema = {
  body: z.object({
    username: z.string().trim().min(1, 'Username is required'),
    password: z.string().min(1, 'Password is required'),
    code: z.string().optional(),
  }),
  response: { 200: z.object({ success, user }) },
}
const verifySchema = { response: { 200: z.object({ valid: z.boolean(), user: user.optional() }) } }
const logoutSchema = { response: { 200: z.object({ success }) } }

export const loginRoutes: Routes = async (app, context) => {
  const csrf = await registerCsrf(app, context)
  forbidCaching(app)
  app.addHook('onRequest', async (request) => refuseForeignWrite(context, request))

  app.post('/api/admin/login', { schema: loginSchema, ...csrf }, async (request, reply) => {
    const login = await logIn(context, request.body, visitorOf(request))
    setLoginCookies(context, reply, login)
    return { success: true as const, user: login.admin }
  })

  app.get('/api/admin/verify', { schema: verifySchema }, async (request) => {
    const session = await sessionOf(context, request)
    return { valid: session !== null, user: session?.admin }
  })

  app.post('/api/admin/logout', { schema: logoutSchema }, async (request, reply) => {
    const session = await sessionOf(context, request)
    if (session) await logOut(context, session)
    clearSessionCookie(context, reply)
    return { success: true as const }
  })
}
