import { spawnSync } from 'node:child_process'
import { cipherBin, type Settings } from './harness.ts'

export type AdminCall = (path: string, options?: RequestInit) => Promise<Response>

const login = { username: 'bench', password: 'only for this benchmark' }

/** Creates an admin and logs in. The result calls the back office's API, and throws unless the call succeeds. */
export async function logInAsAdmin(url: string, env: Settings): Promise<AdminCall> {
  const create = [cipherBin, 'admin', 'create', login.username, '--password-stdin']
  spawnSync(process.execPath, create, { env, input: login.password })

  let cookie = ''
  const call: AdminCall = async (path, options = {}) => {
    const response = await fetch(`${url}/api${path}`, { ...options, headers: { cookie, ...options.headers } })
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`)
    for (const header of response.headers.getSetCookie()) cookie += `${header.split(';')[0]}; `
    return response
  }
  const body = JSON.stringify({ ...login, ...(await (await call('/csrf-token')).json()) })
  await call('/admin/login', { method: 'POST', headers: { 'content-type': 'application/json' }, body })
  return call
}
