import { z } from 'zod'
import { leadSources } from './leads.ts'

const totals = z.object({ joined: z.number(), left: z.number(), enquiries: z.number(), phone_clicks: z.number() })
export type Totals = z.output<typeof totals>

const dayFigures = totals.extend({
  /** YYYY-MM-DD, in the configured time zone. */
  day: z.string(),
  /** Active at the end of that day. */
  subscribers: z.number(),
})
export type DayFigures = z.output<typeof dayFigures>

const campaignResult = z.object({
  id: z.number(),
  subject: z.string(),
  day: z.string(),
  /** It was written to the outbox, and reached nobody. */
  is_rehearsal: z.boolean(),
  /** Its opens and clicks are not counted. */
  is_restricted: z.boolean(),
  sent: z.number(),
  delivered: z.number(),
  bounced: z.number(),
  unsubscribed: z.number(),
  unique_views: z.number(),
  unique_clicks: z.number(),
})
export type CampaignResult = z.output<typeof campaignResult>

export const insights = z.object({
  tracking: z.boolean(),
  /** Oldest first, ending today. */
  days: z.array(dayFigures),
  totals,
  /** For as many days just before these. */
  earlier_totals: totals,
  /** The period's latest campaigns, newest first. */
  campaigns: z.array(campaignResult),
  leads: leadSources,
})
export type Insights = z.output<typeof insights>
