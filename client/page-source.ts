import { callApi } from './api.ts'
import { writeArchiveQuery } from './shared/archive.ts'
import type { PageSource } from './shared/page-data.ts'

async function load<Data>(path: string): Promise<Data> {
  const answer = await callApi<Data>('GET', `/pages/${path}`)
  if (!answer.ok) throw new Error(answer.error ?? `HTTP ${answer.status}`)
  return answer.body
}

export const browserSource: PageSource = {
  blogIndex: () => load('blog'),
  post: (slug) => load(`blog/${encodeURIComponent(slug)}`),
  privacyLink: (token) => load(`privacy/${encodeURIComponent(token)}`),
  archive: (query) => load(`briefings${writeArchiveQuery(query)}`),
  briefing: (slug) => load(`briefings/${encodeURIComponent(slug)}`),
  confirmation: (token) => load(`confirmation/${encodeURIComponent(token)}`),
}
