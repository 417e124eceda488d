import { readFileSync } from 'node:fs'
import { refreshAsItStarts } from '../../server/services/briefings/digest/refresh.ts'
import { runSender } from '../../server/services/delivery/sender.ts'
import { seedDemoRows } from '../../server/services/demo/seed.ts'
import { adminApp } from './admin.ts'
import { startRelay } from './relay.ts'
import { until } from './until.ts'

/** The app with an admin, demo subscribers, a real relay and a sender at work. An answer is its JSON with `http`. */
export async function campaignApi(t, { subscribers = 3, env = {}, ...relayOptions } = {}) {
  const relay = await startRelay(t, relayOptions)
  const { app, context, call } = await adminApp(t, { env: { ...relay.env, ...env } })
  await seedDemoRows(context, { subscribers, submissions: 0 })
  const stop = new AbortController()
  const sender = runSender(context, 'everything', stop.signal, refreshAsItStarts)
  t.teardown(() => {
    stop.abort()
    return sender
  })

  async function api(method, url, payload = undefined) {
    const response = await call(method, url, payload)
    return { http: response.statusCode, ...response.json() }
  }
  const stats = async (id) => (await api('GET', `/api/campaigns/${id}/stats`)).stats

  return {
    app,
    relay,
    context,
    call,
    api,
    stats,
    post: (url, payload = undefined) => api('POST', url, payload),
    /** `file` is a path or the bytes. */
    upload(file, fields = {}) {
      const form = new FormData()
      form.set('file', new Blob([typeof file === 'string' ? readFileSync(file) : file]), 'briefing.docx')
      for (const [name, value] of Object.entries(fields)) form.set(name, value)
      return api('POST', '/api/cti/upload', form)
    },
    finished: (id) => until(() => stats(id).then((found) => found.campaign.status === 'sent' && found)),
    audited: async () =>
      (await context.db.selectFrom('audit_log').select('action').execute()).map(({ action }) => action),
  }
}
