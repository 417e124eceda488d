import type { Kysely, Selectable } from 'kysely'
import type { MailTables } from './tables/mail.ts'
import type { SiteTables } from './tables/site.ts'
import type { SubscriberTables } from './tables/subscribers.ts'
import type { UpkeepTables } from './tables/upkeep.ts'

export type Tables = MailTables & SiteTables & SubscriberTables & UpkeepTables
export type Db = Kysely<Tables>
export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>
