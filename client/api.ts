export type Answer<Body> =
  | { ok: true; status: number; body: Body }
  | { ok: false; status: number; statusText: string; error?: string; errors?: string[] }

/** Calls Cipher's API. It rejects only when there is no answer, or a success that cannot be read. */
export async function callApi<Body>(method: string, path: string, payload?: object): Promise<Answer<Body>> {
  const content = payload && { headers: { 'content-type': 'application/json' }, body: JSON.stringify(payload) }
  const response = await fetch(`/api${path}`, { method, ...content })
  const { ok, status, statusText } = response
  if (ok) return { ok, status, body: await response.json() }

  // A proxy's error page is not JSON, and its status is still worth showing.
  const failure = await response.json().catch(() => null)
  return { ok, status, statusText, error: failure?.error, errors: failure?.errors }
}
