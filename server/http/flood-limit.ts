import rateLimit from '@fastify/rate-limit'
import { minute } from '../../client/shared/durations.ts'
import { CipherError } from '../errors.ts'
import { networkOf } from '../network.ts'
import type { Routes } from './routes.ts'

const callsAMinute = 300

/** With CIPHER_VERIFY_SUBSCRIBERS=false, an address is enough to read or enrol anyone, so calls are rate-limited. */
export const limitUnverifiedCalls: Routes = async (app, { config }) => {
  if (config.verifySubscribers) return
  await app.register(rateLimit, {
    max: callsAMinute,
    timeWindow: minute,
    keyGenerator: ({ ip }) => networkOf(ip),
    errorResponseBuilder: () => new CipherError('rate_limited', 'Too many requests. Please try again in a minute.'),
  })
}
