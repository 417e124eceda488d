import { z } from 'zod'
import { cadences } from '../../../client/shared/cadence.ts'
import { listNames, unknownListMessage } from '../../../client/shared/lists.ts'
import { newsletterMessages } from '../../../client/shared/newsletter.ts'
import { success } from '../success.ts'

export const tokenParams = z.object({ token: z.string() })

/** Only the type is checked here. The service has the address rule, and the specified messages. */
export const typedEmail = z.string({ error: newsletterMessages.emailInvalid }).default('')

export const chosenPreferences = z.strictObject(
  Object.fromEntries(listNames.map((name) => [name, z.boolean().optional()])),
  { error: (issue) => (issue.code === 'unrecognized_keys' ? unknownListMessage(issue.keys[0] ?? '') : undefined) },
)

export const chosenCadence = z.enum(cadences, 'Choose daily or weekly.').optional()

export const acknowledgement = z.object({ success, message: z.string() })

export const subscription = z.object({
  success,
  email: z.string(),
  status: z.literal('active'),
  confirmed_at: z.string().nullable(),
  preferences: z.record(z.enum(listNames), z.boolean()),
  cadence: z.enum(cadences),
})
