import { z } from 'zod'
import { accountSchema, factorOfferSchema } from '../../../client/shared/admin/settings.ts'
import { describeAccount } from '../../services/admins/account.ts'
import { changeOwnPassword } from '../../services/admins/change-password.ts'
import {
  disableSecondFactor,
  enableSecondFactor,
  offerSecondFactor,
  renewRecoveryCodes,
} from '../../services/admins/second-factor.ts'
import { endOwnSession } from '../../services/admins/sessions.ts'
import { callerOf, setLoginCookies } from '../admin-cookies.ts'
import { needs } from '../guards.ts'
import { idParams } from '../id-params.ts'
import type { Routes } from '../routes.ts'
import { done, doneResponse } from '../success.ts'
import { proofBody } from './access-schemas.ts'

const codesResponse = { 200: z.object({ recovery_codes: z.array(z.string()) }) }
const config = needs('own_account')
const schemas = {
  read: { response: { 200: accountSchema } },
  password: { body: proofBody.extend({ new_password: z.string() }), response: doneResponse },
  offer: { body: proofBody, response: { 200: factorOfferSchema } },
  enable: { body: z.object({ code: z.string() }), response: codesResponse },
  disable: { body: proofBody, response: doneResponse },
  renew: { body: proofBody, response: codesResponse },
  endSession: { params: idParams, response: doneResponse },
}

export const accountRoutes: Routes = (app, context) => {
  app.get('/api/admin/account', { config, schema: schemas.read }, (request) =>
    describeAccount(context, callerOf(request)),
  )

  app.post('/api/admin/account/password', { config, schema: schemas.password }, async (request, reply) => {
    const { current_password, new_password } = request.body
    setLoginCookies(context, reply, await changeOwnPassword(context, callerOf(request), current_password, new_password))
    return done
  })

  app.post('/api/admin/account/totp/offer', { config, schema: schemas.offer }, (request) =>
    offerSecondFactor(context, callerOf(request), request.body.current_password),
  )

  app.post('/api/admin/account/totp/enable', { config, schema: schemas.enable }, async (request) => ({
    recovery_codes: await enableSecondFactor(context, callerOf(request), request.body.code),
  }))

  app.post('/api/admin/account/totp/disable', { config, schema: schemas.disable }, async (request) => {
    await disableSecondFactor(context, callerOf(request), request.body.current_password)
    return done
  })

  app.post('/api/admin/account/recovery-codes', { config, schema: schemas.renew }, async (request) => ({
    recovery_codes: await renewRecoveryCodes(context, callerOf(request), request.body.current_password),
  }))

  app.delete('/api/admin/account/sessions/:id', { config, schema: schemas.endSession }, async (request) => {
    await endOwnSession(context, callerOf(request).admin, request.params.id)
    return done
  })
}
