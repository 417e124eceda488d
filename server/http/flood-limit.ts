import rateLimit from '@fastify/rate-limit'
import { minute } from '../../client/shared/durations.ts'
import { CipherError } from '../errors.ts'
import { networkOf } from '../network.ts'
import type { Routes } from './routes.ts'

const callsAMinute = 300

/** Without verification a bare address is enough to read or enrol anyone, so that is at least kept slow. */
export const limitUnverifiedCalls: Routes = async (app, { config }) => {
  if (config.verifySubscribers) return
  await app.register(rateLimit, {
    max: callsAMinute,
    timeWindow: minute,
    keyGenerator: ({ ip }) => networkOf(ip),
    errorResponseBuilder: () => new CipherError('rate_limited', 'Too many requests. Please try again in a minute.'),
  })
}
