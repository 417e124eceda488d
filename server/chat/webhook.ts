import { unescape as percentDecode } from 'node:querystring'
import { second } from '../../client/shared/durations.ts'
import { systemCode } from '../errors.ts'

// A server that is stopping waits for the call under way, and service managers wait about ten seconds for the server.
export const webhookTimeout = 8 * second

export interface WebhookFailure {
  /** Words that can follow a colon. They never hold the URL, which is a secret, or the answer, which may echo it. */
  cause: string
  /** The Retry-After header. */
  retryAfter?: string | null
}

/** Null if the service took the payload. */
export async function postToWebhook(
  url: URL,
  payload: object,
  timeout: number = webhookTimeout,
): Promise<WebhookFailure | null> {
  try {
    const response = await fetch(url.origin + url.pathname + url.search, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...authorisation(url) },
      body: JSON.stringify(payload),
      // A redirect would hand a visitor's message to a host that nobody chose.
      redirect: 'manual',
      signal: AbortSignal.timeout(timeout),
    })
    await response.body?.cancel().catch(() => undefined)
    if (response.ok) return null
    return { cause: `it answered HTTP ${response.status}`, retryAfter: response.headers.get('retry-after') }
  } catch (error) {
    return { cause: describeFailure(error) }
  }
}

/** Milliseconds that a Retry-After header asks for, as seconds or as a date. Zero if it is missing or unreadable. */
export function retryAfterDelay(header: string | null | undefined, now: number): number {
  const delay = Number.isNaN(Number(header)) ? Date.parse(header ?? '') - now : Number(header) * second
  return delay > 0 ? Math.ceil(delay) : 0
}

/** fetch refuses a URL that holds credentials, which a self-hosted service behind a proxy may need. */
function authorisation({ username, password }: URL): Record<string, string> {
  if (!username && !password) return {}
  return { authorization: `Basic ${Buffer.from(percentDecode(`${username}:${password}`)).toString('base64')}` }
}

function describeFailure(error: unknown): string {
  if (error instanceof Error && error.name === 'TimeoutError') return 'it did not answer in time'
  const code = error instanceof Error && systemCode(error.cause)
  return code ? `it could not be reached (${code})` : 'it could not be reached'
}
