import { sqlMigration } from './sql-migration.ts'

const leadColumns = `
  landing_page text,
  referrer text,
  utm_source text,
  utm_medium text,
  utm_campaign text,
  utm_term text,
  utm_content text,
  at integer not null`

export const leads = sqlMigration([
  'alter table submissions add column service text',
  'create index submissions_with_service on submissions (submitted_at, service) where service is not null',
  `create table submission_leads (
    submission_id integer primary key references submissions (id) on delete cascade, ${leadColumns}
  ) strict`,
  `create table subscriber_leads (
    subscriber_id integer primary key references subscribers (id) on delete cascade, ${leadColumns}
  ) strict`,
])
