import type { UploadResult } from '../../client/shared/admin/briefings.ts'
import type { OpenedDraft } from '../../client/shared/admin/drafts.ts'
import { mapPassages } from '../../client/shared/passages.ts'
import { sampleBriefing } from '../../server/services/briefings/sample.ts'
import { logInAsAdmin } from './admin-calls.ts'
import { atMost } from './admin-figures.ts'
import type { Figure } from './figure.ts'
import { inTemporaryFolder, percentile, startServer } from './harness.ts'

const samples = 100
/** The sample has two stories. Five of it make a briefing of usual length. */
const copies = 5

/** One call saves an edit, checks it and answers with the mail. Every passage differs from the upload's. */
export function benchDesk(): Promise<Figure[]> {
  return inTemporaryFolder(async (folder) => {
    const env = { CIPHER_DATA_DIR: folder }
    const server = await startServer(env)
    try {
      const call = await logInAsAdmin(server.url, env)
      async function sendJson(method: string, path: string, body: object): Promise<OpenedDraft> {
        const request = { method, headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }
        return (await (await call(path, request)).json()).draft
      }
      const form = new FormData()
      form.set('file', new Blob([new Uint8Array(await sampleBriefing('2026-12-14'))]), 'briefing.docx')
      const { data }: UploadResult = await (await call('/cti/upload', { method: 'POST', body: form })).json()
      const { id, fields } = await sendJson('POST', '/cti/drafts', { upload_id: data.upload_id })
      const long = fields.sections.map((section) => ({
        ...section,
        groups: Array.from({ length: copies }, () => section.groups).flat(),
      }))

      const times: number[] = []
      for (let revision = 1; revision <= samples; revision++) {
        const sections = mapPassages(long, (spans) => [...spans, { text: ` (edit ${revision})` }])
        const startedAt = performance.now()
        const { fault } = await sendJson('PUT', `/cti/drafts/${id}`, { revision, fields: { ...fields, sections } })
        times.push(performance.now() - startedAt)
        if (fault) throw new Error(`There was no preview: ${fault}`)
      }
      return [atMost('Saving an edit and getting its preview, 95th percentile', percentile(times, 95), 100, 'ms')]
    } finally {
      await server.stop()
    }
  })
}
