import { consentWording } from '../../../client/content/newsletter.ts'
import type { Lead } from '../../../client/shared/admin/leads.ts'
import type { Cadence } from '../../../client/shared/cadence.ts'
import type { ListName } from '../../../client/shared/lists.ts'
import { newsletterMessages, type SignUpAnswer } from '../../../client/shared/newsletter.ts'
import type { Context } from '../../context.ts'
import { confirmationMail } from '../../mail/templates/confirmation.tsx'
import { transact } from '../../transact.ts'
import { storeSignUpLead } from '../leads/store.ts'
import { activate } from './activate.ts'
import { requireOffered } from './cadence.ts'
import { mailConfirmationLink } from './confirmation-link.ts'
import { recordConsent } from './consent.ts'
import { requirePublicLists, toMask } from './list-mask.ts'
import { withinMailLimits } from './mail-limits.ts'
import { createSubscriber, findByAddress, requireAddress, type Subscriber } from './subscriber.ts'

interface SignUp {
  email: string
  lists: readonly ListName[]
  /** Without one, an active subscriber keeps theirs, and anyone else is daily. */
  cadence?: Cadence | null
  source: string
  ipAddress: string
  lead?: Lead | null
}

/** The answer depends on the settings alone, so it never shows who subscribes. */
export async function signUp(context: Context, typed: SignUp): Promise<SignUpAnswer> {
  const request = { ...typed, email: requireAddress(typed.email), lists: requirePublicLists(typed.lists) }
  requireOffered(context, request.cadence)
  if (context.config.verifySubscribers) {
    await requestConfirmation(context, request)
    return { success: true, message: newsletterMessages.checkInbox, confirmation_required: true }
  }

  await transact(context, async (context) => {
    const consent = { ...request, event: 'subscribed', lists: toMask(request.lists), wording: consentWording } as const
    await activate(context, await findOrCreate(context, request), consent)
  })
  return { success: true, message: newsletterMessages.subscribed, confirmation_required: false }
}

/** Changes no subscription: the lists asked for ride on the token until it is confirmed. */
export function requestConfirmation(context: Context, request: SignUp): Promise<void> {
  const { email, source, ipAddress } = request
  const lists = toMask(request.lists)
  return withinMailLimits(context, { kind: 'confirmation', address: email, ipAddress }, async (context) => {
    const subscriber = await findOrCreate(context, request)
    await recordConsent(context, subscriber.id, {
      event: 'requested',
      lists,
      source,
      ipAddress,
      wording: consentWording,
    })
    await mailConfirmationLink(context, subscriber, request, (token) =>
      confirmationMail(context.config, { token, lists: [...request.lists], isWeekly: request.cadence === 'weekly' }),
    )
    return true
  })
}

async function findOrCreate(context: Context, { email, source, lead }: SignUp): Promise<Subscriber> {
  const known = await findByAddress(context, email)
  const subscriber = known ?? (await createSubscriber(context, { email, source, status: 'pending', lists: 0 }))
  if (lead) await storeSignUpLead(context, subscriber, lead)
  return subscriber
}
