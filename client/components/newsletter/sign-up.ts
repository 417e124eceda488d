import { callApi } from '../../api.ts'
import { fallbackMessages } from '../../content/messages.ts'
import type { Cadence } from '../../shared/cadence.ts'
import type { Preferences } from '../../shared/lists.ts'
import { newsletterMessages, type SignUpAnswer, type SignUpSource } from '../../shared/newsletter.ts'
import { remember, storageKeys } from '../../storage.ts'
import { describeVisit } from '../../visit.ts'
import type { Outcome } from '../notice.tsx'

export interface SignUpOutcome extends Outcome {
  awaitsConfirmation?: boolean
}

export async function signUp(
  email: string,
  preferences: Partial<Preferences>,
  source: SignUpSource,
  cadence?: Cadence,
): Promise<SignUpOutcome> {
  try {
    const answer = await callApi<SignUpAnswer>('POST', '/newsletter/subscribe', {
      email,
      preferences,
      cadence,
      source,
      visit: describeVisit(),
    })
    if (!answer.ok) return { tone: 'error', text: answer.error || fallbackMessages.signUp }

    remember(storageKeys.subscriber)
    const { message, confirmation_required } = answer.body
    return {
      tone: 'success',
      text: message || newsletterMessages.subscribed,
      awaitsConfirmation: confirmation_required,
    }
  } catch (error) {
    console.error('Newsletter sign-up failed:', error)
    return { tone: 'error', text: fallbackMessages.network }
  }
}
