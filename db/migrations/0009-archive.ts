import { sqlMigration } from './sql-migration.ts'

export const archive = sqlMigration([
  `alter table messages add column view_token text`,
  `create unique index messages_by_view_token on messages (view_token) where view_token is not null`,

  // The long columns come last, so that a list does not have to read past them.
  `create table archive (
    id integer primary key autoincrement,
    content_key text not null unique,
    campaign_id integer not null references campaigns,
    state text not null check (state in ('waiting', 'published', 'withdrawn')),
    slug text not null unique,
    date text not null,
    title text not null,
    tlp text,
    headlines text not null,
    text text not null,
    sections text not null
  ) strict`,
  `create index archive_by_date on archive (state, date)`,
  `create virtual table archive_search using fts5 (
    words, content = '', contentless_delete = 1, tokenize = 'unicode61 remove_diacritics 2'
  )`,
  ...['insert', 'update'].map(
    (change) => `create trigger archive_${change} after ${change} on archive
      begin update content_version set version = version + 1; end`,
  ),
])
