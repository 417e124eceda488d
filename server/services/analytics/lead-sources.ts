import { setImmediate } from 'node:timers/promises'
import { type RawBuilder, sql } from 'kysely'
import { serviceTitle } from '../../../client/content/services.ts'
import type { LeadCount, LeadSources } from '../../../client/shared/admin/leads.ts'
import type { Context } from '../../context.ts'

const mostShown = 10

export async function readLeadSources(context: Context, since: number): Promise<LeadSources> {
  return {
    landing_pages: await countLeads(context, since, sql`landing_page`),
    referrers: await countLeads(context, since, sql`referrer`),
    campaigns: await countLeads(context, since, sql`concat_ws(' / ', utm_campaign, utm_source, utm_medium)`),
    services: await countServices(context, since),
  }
}

/** A sign-up counts once it is confirmed, and not if the address was on the lists already. Case is ignored. */
async function countLeads({ db }: Context, since: number, name: RawBuilder<unknown>): Promise<LeadCount[]> {
  // Each count walks all leads, so visitors are let in between them.
  await setImmediate()
  const { rows } = await sql<LeadCount>`
    select min(name) as name, sum(is_enquiry) as enquiries, sum(not is_enquiry) as sign_ups
    from (
      select ${name} as name, true as is_enquiry from submission_leads where at >= ${since}
      union all
      select ${name}, false from subscriber_leads join subscribers on subscribers.id = subscriber_id
      where at >= ${since} and confirmed_at >= at
    )
    where name != ''
    group by name collate nocase
    order by enquiries desc, sign_ups desc, 1
    limit ${mostShown}`.execute(db)
  return rows
}

async function countServices({ db }: Context, since: number): Promise<LeadCount[]> {
  const { rows } = await sql<{ service: string; enquiries: number }>`
    select service, count(*) as enquiries from submissions
    where service is not null and submitted_at >= ${since}
    group by service order by enquiries desc, service`.execute(db)
  return rows.map(({ service, enquiries }) => ({ name: serviceTitle(service) ?? service, enquiries, sign_ups: 0 }))
}
