import { sqlMigration } from './sql-migration.ts'

export const uploads = sqlMigration([
  `create table uploads (
    id integer primary key autoincrement,
    token text not null unique,
    file_hash text not null,
    text_hash text not null,
    data text not null,
    briefing_date text,
    letters integer not null,
    needs_layout_check integer not null,
    is_forced integer not null,
    created_at integer not null
  ) strict`,

  `create table upload_sentences (
    hash text not null,
    upload_id integer not null references uploads,
    letters integer not null,
    primary key (hash, upload_id)
  ) strict, without rowid`,

  `create table upload_pictures (name text primary key, content blob not null) strict`,

  `create table folder_holds (
    id integer primary key,
    key text not null unique,
    title text not null,
    reason text not null,
    briefing_date text,
    upload_token text references uploads (token),
    mail_id integer not null,
    created_at integer not null,
    dismissed_at integer
  ) strict`,
])
