import type { Flag, Time } from './columns.ts'

/** The only places that a tracked link can lead to. */
interface CampaignLinksTable {
  campaign_id: number
  number: number
  url: string
}

interface ClicksTable {
  mail_id: number
  campaign_id: number
  link: number
  is_automated: Flag
  at: Time
}

export interface TrackingTables {
  campaign_links: CampaignLinksTable
  clicks: ClicksTable
}
