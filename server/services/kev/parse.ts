import { z } from 'zod'
import { formatCount } from '../../../client/shared/format-count.ts'
import { limits, megabyte } from '../../../client/shared/limits.ts'
import type { Row } from '../../../db/tables.ts'
import { CipherError } from '../../errors.ts'
import { jsonOf } from '../../json.ts'
import { oneLine } from '../../one-line.ts'

export interface Catalogue {
  version: string
  /** YYYY-MM-DD. */
  releasedOn: string
  entries: Row<'kev_entries'>[]
}

const dayOfTime = z
  .string()
  .transform((time) => time.slice(0, 10))
  .pipe(z.iso.date())
const words = z.string().max(300).transform(oneLine)

/** Only what Cipher uses, so that CISA can add and drop other fields. */
const published = z.object({
  catalogVersion: words,
  dateReleased: dayOfTime,
  count: z.number(),
  vulnerabilities: z.array(
    z.object({
      cveID: z
        .string()
        .trim()
        .regex(/^CVE-\d{4}-\d{4,19}$/, 'not a CVE id'),
      vendorProject: words,
      product: words,
      dateAdded: dayOfTime,
      knownRansomwareCampaignUse: z.string().nullish(),
    }),
  ),
})

/** Reads the catalogue's JSON, and refuses anything but the whole of one. */
export function parseCatalogue(content: Uint8Array): Catalogue {
  if (content.length > limits.kevBytes) {
    throw new CipherError('too_large', `It is over the limit of ${limits.kevBytes / megabyte} MB.`)
  }
  // Windows PowerShell saves a download as UTF-16.
  const text = new TextDecoder(content[0] === 0xff ? 'utf-16le' : 'utf-8').decode(content).trim()
  const json = jsonOf(text)
  if (json === null) throw new CipherError('bad_file', whyNotJson(text))

  const { data, error } = published.safeParse(json)
  if (error) {
    const [{ path = [], message = '' } = {}] = error.issues
    throw new CipherError('bad_file', `It is not CISA's catalogue (${path.join('.') || 'its top level'}: ${message}).`)
  }
  const { catalogVersion, dateReleased, count, vulnerabilities } = data
  if (vulnerabilities.length === 0) throw new CipherError('bad_file', 'It lists no vulnerability.')
  if (vulnerabilities.length !== count) {
    const counts = `${formatCount(count)} vulnerabilities, but has ${formatCount(vulnerabilities.length)}`
    throw new CipherError('bad_file', `It says that it has ${counts}.`)
  }
  const entries = vulnerabilities.map(
    (entry): Row<'kev_entries'> => ({
      cve: entry.cveID,
      product: productName(entry.vendorProject, entry.product),
      is_ransomware: entry.knownRansomwareCampaignUse?.trim().toLowerCase() === 'known' ? 1 : 0,
      added_on: entry.dateAdded,
    }),
  )
  return { version: catalogVersion, releasedOn: dateReleased, entries }
}

function whyNotJson(text: string): string {
  if (text === '') return 'It is empty.'
  if (text.startsWith('{')) return 'Its JSON is cut off or damaged.'
  return /^"?cveID/.test(text) ? 'It is the CSV form of the catalogue. Use the JSON one.' : 'It is not JSON.'
}

/** "Citrix" and "NetScaler" make "Citrix NetScaler", but "Git" and "Git" make "Git". */
function productName(vendor: string, product: string): string {
  return `${product} `.toLowerCase().startsWith(`${vendor.toLowerCase()} `) ? product : `${vendor} ${product}`.trim()
}
