import { sqlMigration } from './sql-migration.ts'

export const bounces = sqlMigration([
  `create table bounces (
    mail_id integer not null references mails on delete cascade,
    kind text not null check (kind in ('hard', 'soft', 'complaint')),
    at integer not null,
    primary key (mail_id, kind)
  ) strict, without rowid`,

  `create table bounce_mailboxes (
    name text primary key,
    uid_validity text not null default '',
    last_uid integer not null default 0,
    failures integer not null default 0
  ) strict, without rowid`,
])
