import { sqlMigration } from './sql-migration.ts'

export const cadence = sqlMigration([
  `alter table subscribers add column cadence text not null default 'daily'`,
  `create index weekly_subscribers on subscribers (lists) where cadence = 'weekly'`,
  `alter table confirmations add column cadence text`,
])
