import { z } from 'zod'
import { adminRecordSchema, newAdminSchema, typedRole } from '../../../client/shared/admin/settings.ts'
import {
  addColleague,
  changeColleagueRole,
  listAdmins,
  removeColleague,
  unlockColleague,
} from '../../services/admins/manage.ts'
import { callerOf } from '../admin-cookies.ts'
import { needs } from '../guards.ts'
import type { Routes } from '../routes.ts'
import { done, doneResponse } from '../success.ts'
import { proofBody } from './access-schemas.ts'

const params = z.object({ username: z.string() })
const config = needs('manage_access')
const schemas = {
  list: { response: { 200: z.object({ admins: z.array(adminRecordSchema) }) } },
  add: { body: proofBody.extend(newAdminSchema.shape), response: doneResponse },
  role: { params, body: proofBody.extend({ role: typedRole }), response: doneResponse },
  unlock: { params, body: proofBody, response: doneResponse },
  remove: { params, body: proofBody, response: doneResponse },
}

export const adminListRoutes: Routes = (app, context) => {
  app.get('/api/admin/admins', { config, schema: schemas.list }, async () => ({ admins: await listAdmins(context) }))

  app.post('/api/admin/admins', { config, schema: schemas.add }, async (request) => {
    await addColleague(context, callerOf(request), request.body.current_password, request.body)
    return done
  })

  app.post('/api/admin/admins/:username/role', { config, schema: schemas.role }, async (request) => {
    const { current_password, role } = request.body
    await changeColleagueRole(context, callerOf(request), current_password, request.params.username, role)
    return done
  })

  app.post('/api/admin/admins/:username/unlock', { config, schema: schemas.unlock }, async (request) => {
    await unlockColleague(context, callerOf(request), request.body.current_password, request.params.username)
    return done
  })

  app.post('/api/admin/admins/:username/remove', { config, schema: schemas.remove }, async (request) => {
    await removeColleague(context, callerOf(request), request.body.current_password, request.params.username)
    return done
  })
}
