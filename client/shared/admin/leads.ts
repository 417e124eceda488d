import { z } from 'zod'

const value = z.string().nullable()

/** Where an enquiry or a sign-up came from. The visitor's browser said so, and nothing here is verified. */
export const lead = z.object({
  /** A path on this site. */
  landing_page: value,
  /** A host name. */
  referrer: value,
  utm_source: value,
  utm_medium: value,
  utm_campaign: value,
  utm_term: value,
  utm_content: value,
})
export type Lead = z.output<typeof lead>

export const leadFields = lead.keyof().options

const labels: Record<keyof Lead, string> = {
  landing_page: 'Landing page',
  referrer: 'Referring site',
  utm_source: 'UTM source',
  utm_medium: 'UTM medium',
  utm_campaign: 'UTM campaign',
  utm_term: 'UTM term',
  utm_content: 'UTM content',
}

/** The values that it has, each with its label. */
export function leadFacts(lead: Lead | null): [label: string, value: string][] {
  return leadFields.flatMap((field) => (lead?.[field] ? [[labels[field], lead[field]]] : []))
}

const leadCount = z.object({ name: z.string(), enquiries: z.number(), sign_ups: z.number() })
export type LeadCount = z.output<typeof leadCount>

/** Each has the leading few, by enquiries and then by sign-ups. */
export const leadSources = z.object({
  landing_pages: z.array(leadCount),
  referrers: z.array(leadCount),
  /** Named as "campaign / source / medium", less any part that the link did not have. */
  campaigns: z.array(leadCount),
  services: z.array(leadCount),
})
export type LeadSources = z.output<typeof leadSources>
