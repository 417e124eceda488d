import { second } from '../../../client/shared/durations.ts'
import { limits } from '../../../client/shared/limits.ts'
import { CipherError, causeOf } from '../../errors.ts'

export const cisaAddress = 'https://www.cisa.gov/sites/default/files/feeds/known_exploited_vulnerabilities.json'

/** Stops just past the size limit, which is enough for the parser to refuse it. The time limit is for the whole. */
export async function downloadCatalogue(url: URL, seconds: number = limits.kevDownloadSeconds): Promise<Buffer> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(seconds * second) })
    if (!response.ok) {
      await response.body?.cancel()
      throw new Error(`it answered HTTP ${response.status}`)
    }
    const chunks: Uint8Array[] = []
    let size = 0
    for await (const chunk of response.body ?? []) {
      chunks.push(chunk)
      size += chunk.length
      if (size > limits.kevBytes) break
    }
    return Buffer.concat(chunks)
  } catch (error) {
    throw new CipherError('failed', `Cannot download ${url.origin}${url.pathname}: ${whyFailed(error, seconds)}.`)
  }
}

function whyFailed(error: unknown, seconds: number): string {
  if (!(error instanceof Error)) return causeOf(error)
  if (error.name === 'TimeoutError') return `it took more than ${seconds} seconds`
  return error.message === 'terminated' ? 'the download was cut off' : causeOf(error.cause ?? error)
}
