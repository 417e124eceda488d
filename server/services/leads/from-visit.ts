import { type Lead, leadFields } from '../../../client/shared/admin/leads.ts'
import type { Visit } from '../../../client/shared/visit.ts'
import type { Config } from '../../config.ts'

const maxLength = 100
/** Only in these sections is a path's second part a page's name. Elsewhere it may be someone's secret token. */
const publicPath = /^\/(?:(?:services|blog|briefings)\/)?[\w-]*/

/**
 * Keeps the path, the referrer's host and the five UTM values, and drops the rest, such as an advertiser's click id.
 * What cannot be read is left out, since no enquiry should be refused for it.
 */
export function leadFromVisit({ baseUrl }: Config, { url, referrer }: Visit = {}): Lead | null {
  const page = url && URL.canParse(url, baseUrl) ? new URL(url, baseUrl) : null
  const utm = (name: string): string | null => {
    const [, value = ''] = [...(page?.searchParams ?? [])].find(([key]) => key.toLowerCase() === name) ?? []
    return visibleText(value)
  }
  const lead: Lead = {
    landing_page: visibleText(publicPath.exec(page?.pathname ?? '')?.[0].replace(/(?<=.)\/$/, '') ?? ''),
    referrer: [siteOf(baseUrl), siteOf(page?.href)].includes(siteOf(referrer)) ? null : siteOf(referrer),
    utm_source: utm('utm_source'),
    utm_medium: utm('utm_medium'),
    utm_campaign: utm('utm_campaign'),
    utm_term: utm('utm_term'),
    utm_content: utm('utm_content'),
  }
  return leadFields.some((field) => lead[field] !== null) ? lead : null
}

/** "https://www.google.com/search?q=x" gives "google.com". */
function siteOf(url: string = ''): string | null {
  return URL.canParse(url) ? visibleText(new URL(url).hostname.replace(/^www\./, '')) : null
}

/** Without control or invisible characters, which could forge a line of a notice or reverse the text around it. */
function visibleText(text: string): string | null {
  const visible = text.replace(/\s+/g, ' ').replace(/[\p{Cc}\p{Cf}]/gu, '')
  return [...visible.trim()].slice(0, maxLength).join('').trim() || null
}
