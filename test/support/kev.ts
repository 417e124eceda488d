import { storeCatalogue } from '../../server/services/kev/catalogue.ts'
import { parseCatalogue } from '../../server/services/kev/parse.ts'

export function flaw(cveID, product, more = {}) {
  const ransomware = { knownRansomwareCampaignUse: 'Unknown' }
  return { cveID, vendorProject: 'Examplia', product, dateAdded: '2026-12-01', ...ransomware, ...more }
}

export const gateway = flaw('CVE-2026-7001', 'Gateway')
export const backup = flaw('CVE-2026-7002', 'Backup <b>Pro</b>', { knownRansomwareCampaignUse: 'Known' })

/** An invented catalogue in CISA's format. */
export function catalogueJson(vulnerabilities, day = '2026-12-10') {
  const edition = { catalogVersion: day.replaceAll('-', '.'), dateReleased: `${day}T17:04:19.9796Z` }
  return JSON.stringify({ ...edition, count: vulnerabilities.length, vulnerabilities })
}

export function loadCatalogue(context, vulnerabilities, day = undefined) {
  return storeCatalogue(context, parseCatalogue(Buffer.from(catalogueJson(vulnerabilities, day))), 'test')
}
