import { sqlMigration } from './sql-migration.ts'

export const approvals = sqlMigration([
  `alter table campaigns add column is_unapproved integer not null default 0
    check (is_unapproved = 0 or status in ('draft', 'cancelled'))`,

  `alter table posts add column edited_by text`,

  `create table approvals (
    id integer primary key autoincrement,
    version text not null unique,
    campaign_id integer not null references campaigns on delete cascade,
    kind text not null check (kind in ('send', 'correction')),
    state text not null check (state in ('waiting', 'approved', 'rejected', 'withdrawn', 'replaced')),
    fingerprint text not null,
    text_hash text not null,
    subject text not null,
    lists text not null,
    terms text not null,
    asked_by text not null,
    edited_by text not null,
    asked_at integer not null,
    decided_by text,
    decided_at integer,
    reason text,
    content text
  ) strict`,
  `create index approvals_by_campaign on approvals (campaign_id)`,
  `create unique index approvals_waiting on approvals (campaign_id) where state = 'waiting'`,
])
