import { second } from './shared/durations.ts'

export type Answer<Body> =
  | { ok: true; status: number; body: Body }
  | { ok: false; status: number; statusText: string; error?: string; errors?: string[] }

const timeLimit = 30 * second

/** Calls Cipher's API. It rejects only when there is no answer in time, or a success that cannot be read. */
export async function callApi<Body>(method: string, path: string, payload?: object): Promise<Answer<Body>> {
  const content = payload && { headers: { 'content-type': 'application/json' }, body: JSON.stringify(payload) }
  const response = await fetch(`/api${path}`, { method, signal: AbortSignal.timeout(timeLimit), ...content })
  const { ok, status, statusText } = response
  if (ok) return { ok, status, body: await response.json() }

  // A proxy's error page is not JSON, and its status is still worth showing.
  const failure = await response.json().catch(() => null)
  return { ok, status, statusText, error: failure?.error, errors: failure?.errors }
}
