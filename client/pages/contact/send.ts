import { type Answer, callApi } from '../../api.ts'
import { signUp } from '../../components/newsletter/sign-up.ts'
import type { Contact } from '../../shared/contact.ts'
import { describeVisit } from '../../visit.ts'

const unreachable =
  'Could not connect to the server. This may be a CORS issue, server is down, or network connectivity problem.'
const tooSlow = 'The server did not answer in time. Please send it again: it will not reach us twice.'

let csrfToken: string | undefined

export async function fetchCsrfToken(): Promise<string> {
  const answer = await callApi<{ csrf_token: string }>('GET', '/csrf-token')
  csrfToken = answer.ok ? answer.body.csrf_token : undefined
  return csrfToken ?? ''
}

/** Answers with what went wrong, or null once the message is stored. `website` is the honeypot's value. */
export async function sendContact(
  { email, message, agree, name, service }: Contact,
  website: string,
): Promise<string | null> {
  const post = (csrf_token: string): Promise<Answer<unknown>> =>
    callApi('POST', '/contact', {
      email,
      message,
      agree,
      csrf_token,
      name: name ?? undefined,
      service: service ?? undefined,
      visit: describeVisit(),
      website: website || undefined,
    })
  try {
    let answer = await post(csrfToken ?? (await fetchCsrfToken()))
    // The token's cookie may have gone while the page stood open.
    if (answer.status === 403) answer = await post(await fetchCsrfToken())
    if (answer.ok) return null

    const cause = answer.errors?.join(', ') || answer.error
    const status = `${answer.status} ${answer.statusText}`.trim()
    return `Submission failed. HTTP ${status}${cause ? `: ${cause}` : ''}`
  } catch (error) {
    if (error instanceof DOMException && error.name === 'TimeoutError') return `Network error. ${tooSlow}`
    return `Network error. ${error instanceof TypeError ? unreachable : error}`
  }
}

/** Answers with what to tell the visitor, if anything. A failure here must not spoil the message's success. */
export async function subscribeSender(email: string): Promise<string | null> {
  const preferences = { general: true, offensive_security: false, devsecops: false, cloud_security: false }
  const { tone, text } = await signUp(email, preferences, 'contact_form')
  if (tone === 'success') return text
  console.warn('Newsletter sign-up failed:', text)
  return null
}
