import { sqlMigration } from './sql-migration.ts'

export const briefingDrafts = sqlMigration([
  `create table briefing_drafts (
    id integer primary key autoincrement,
    upload_token text not null references uploads (token),
    source text,
    fields text not null,
    tlp text,
    revision integer not null default 1,
    updated_at integer not null,
    updated_by text not null
  ) strict`,
])
