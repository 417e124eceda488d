import type { Time } from './columns.ts'

/** How the visit began in which someone wrote to us or signed up. */
interface LeadColumns {
  /** A path on this site. */
  landing_page: string | null
  /** The host name of the site that linked to it. */
  referrer: string | null
  utm_source: string | null
  utm_medium: string | null
  utm_campaign: string | null
  utm_term: string | null
  utm_content: string | null
  at: Time
}

export interface LeadTables {
  submission_leads: LeadColumns & { submission_id: number }
  subscriber_leads: LeadColumns & { subscriber_id: number }
}
