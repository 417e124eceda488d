import { setTimeout } from 'node:timers/promises'
import type { Figure } from './figure.ts'
import { percentile } from './harness.ts'

const idleSamples = 100
const goalMilliseconds = 250
let visitors = 0

/**
 * Posts the contact form while `work` runs, and first on the idle server as a baseline. Each post comes from another
 * address, to stay within the form's limit, so the server needs CIPHER_TRUST_PROXY=127.0.0.1.
 */
export async function contactFormDuring(url: string, what: string, work: () => Promise<unknown>): Promise<Figure> {
  const post = await openForm(url)
  const idle: number[] = []
  while (idle.length < idleSamples) idle.push(await post())

  const busy: number[] = []
  let isDone = false
  const working = work().finally(() => {
    isDone = true
  })
  while (!isDone) busy.push(await post())
  await working

  const value = percentile(busy, 99)
  return {
    name: `Contact form during ${what}, 99th percentile`,
    value,
    unit: 'ms',
    baseline: { name: 'idle', value: percentile(idle, 99) },
    goal: `${goalMilliseconds} ms or less`,
    met: value <= goalMilliseconds,
  }
}

async function openForm(url: string): Promise<() => Promise<number>> {
  const opened = await fetch(`${url}/api/csrf-token`)
  const cookie = opened.headers.getSetCookie()[0]?.split(';')[0] ?? ''
  const enquiry = { message: 'We would like a penetration test.', agree: true }
  const token = await opened.json()

  return async () => {
    await setTimeout(20)
    const visitor = `2001:db8:${(++visitors).toString(16)}::1`
    // The same address and text again would not be stored.
    const body = JSON.stringify({ ...enquiry, ...token, email: `visitor${visitors}@example.com` })
    const headers = { cookie, 'content-type': 'application/json', 'x-forwarded-for': visitor }
    const startedAt = performance.now()
    const response = await fetch(`${url}/api/contact`, { method: 'POST', headers, body })
    const answer = await response.text()
    if (response.status !== 201) throw new Error(`The contact form answered ${response.status}: ${answer}`)
    return performance.now() - startedAt
  }
}
