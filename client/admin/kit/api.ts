import { unattendedHeader } from '../../shared/access.ts'
import { minute, second } from '../../shared/durations.ts'
import { expireSession } from './session.ts'

export type Query = Record<string, string | number | boolean | null | undefined>

/** The server answered, and refused. Any other rejection means that there was no answer. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    statusText: string,
    readonly body: { error?: string; [detail: string]: unknown },
    /** The Retry-After header, in milliseconds. */
    readonly retryAfter?: number,
  ) {
    super(body.error ?? `HTTP ${status} ${statusText}`.trim())
  }
}

/** The server took too long. It may still have done what was asked. */
class TimeoutError extends Error {
  constructor() {
    super('The server did not answer in time. Please try again.')
  }
}

/** A file takes long to travel and to be read. */
const timeLimits = { call: 30 * second, file: 15 * minute }

/** Only Cipher's own refusal proves that nothing was done. After a broken connection or a proxy's error, it may have been. */
export function isRefusal(error: unknown): boolean {
  return error instanceof ApiError && error.body.error !== undefined
}

/** The server's own words if it gave any, then `refused` for a bare refusal, and `unanswered` for no answer. */
export function errorText(
  error: unknown,
  refused?: string,
  unanswered: string = 'Network error. Please check your connection.',
): string {
  if (error instanceof TimeoutError) return error.message
  return error instanceof ApiError ? (error.body.error ?? refused ?? error.message) : unanswered
}

let lastInputAt = Date.now()
for (const type of ['pointerdown', 'keydown', 'wheel']) {
  const noteInput = (): void => {
    lastInputAt = Date.now()
  }
  addEventListener(type, noteInput, { capture: true, passive: true })
}

/** Paths leave out `/api`. Empty values are left out of the query. */
function apiUrl(path: string, query: Query = {}): string {
  const given = Object.entries(query).flatMap(([name, value]) => ((value ?? '') === '' ? [] : [[name, String(value)]]))
  return `/api${path}${given.length > 0 ? `?${new URLSearchParams(given)}` : ''}`
}

export function get<Body>(path: string, query?: Query, cancel?: AbortSignal): Promise<Body> {
  return within(timeLimits.call, async (signal) => (await request(apiUrl(path, query), { signal })).json(), cancel)
}

/** The payload goes as JSON, unless it is a form or a file. */
export function send<Body>(method: 'POST' | 'PUT' | 'PATCH' | 'DELETE', path: string, payload?: object): Promise<Body> {
  const isFile = payload instanceof FormData || payload instanceof Blob
  const content = isFile
    ? { body: payload }
    : payload && { body: JSON.stringify(payload), headers: { 'content-type': 'application/json' } }
  return within(isFile ? timeLimits.file : timeLimits.call, async (signal) =>
    (await request(apiUrl(path), { method, signal, ...content })).json(),
  )
}

/** Saves a file under the name that the server gives it. Unlike a link, it rejects when the download fails. */
export async function download(path: string, query?: Query): Promise<void> {
  const response = await within(timeLimits.call, (signal) => request(apiUrl(path, query), { signal }))
  const [, name = 'download'] = /filename="?([^";]+)/.exec(response.headers.get('content-disposition') ?? '') ?? []
  saveFile(name, await response.blob())
}

export function saveFile(name: string, content: Blob): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(content), download: name })
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), minute)
}

/** Aborts the call with a `TimeoutError` once the time is up. */
async function within<Result>(
  timeLimit: number,
  call: (signal: AbortSignal) => Promise<Result>,
  cancel?: AbortSignal,
): Promise<Result> {
  const controller = new AbortController()
  const timer = setTimeout(() => controller.abort(new TimeoutError()), timeLimit)
  cancel?.addEventListener('abort', () => controller.abort(cancel.reason))
  try {
    return await call(controller.signal)
  } finally {
    clearTimeout(timer)
  }
}

async function request(url: string, options: RequestInit): Promise<Response> {
  const headers = new Headers(options.headers)
  if (Date.now() - lastInputAt > minute) headers.set(unattendedHeader, '1')
  const response = await fetch(url, { ...options, headers })
  if (response.ok) return response

  if (response.status === 401 && expireSession()) {
    // Worded for when it is read, which is after the next login.
    throw new ApiError(401, response.statusText, { error: 'Your session had ended. Please try again.' })
  }
  // A proxy's error page is not JSON, and its status is still worth showing.
  const body = (await response.json().catch(() => null)) ?? {}
  const retryAfter = Number(response.headers.get('retry-after')) * second || undefined
  throw new ApiError(response.status, response.statusText, body, retryAfter)
}
