import { sqlMigration } from './sql-migration.ts'

/** Each briefing becomes its own first revision, and a daily. */
export const briefingRevisions = sqlMigration([
  `create table briefing_revisions (
    briefing_id integer not null references briefings,
    number integer not null,
    file_hash text not null,
    text_hash text not null,
    file_date text,
    is_correction integer not null default 0,
    note text,
    noted_at integer,
    created_by text,
    created_at integer not null,
    data text not null,
    primary key (briefing_id, number)
  ) strict`,
  `create index briefing_revisions_by_file on briefing_revisions (file_hash)`,
  `create index briefing_revisions_by_text on briefing_revisions (text_hash)`,
  `insert into briefing_revisions (briefing_id, number, file_hash, text_hash, file_date, created_at, data)
    select id, 1, file_hash, text_hash, data ->> 'date', created_at, data from briefings`,
  `alter table briefings add column is_edited integer not null default 0`,
  // It was sent from the back office, if it was ever uploaded there.
  `update briefings set is_edited = 1 where text_hash in (select text_hash from uploads)`,

  `alter table campaigns add column briefing_kind text`,
  `update campaigns set briefing_kind = 'daily' where briefing_date is not null`,
  `alter table campaigns add column announces_revision integer`,

  `alter table messages add column version_of integer`,
  `alter table messages add column revision integer not null default 1`,
  `update messages set version_of = campaigns.id from campaigns where campaigns.message_id = messages.id`,
  `create index messages_by_campaign on messages (version_of) where version_of is not null`,

  `alter table folder_holds add column briefing_kind text not null default 'daily'`,
  `alter table folder_holds add column may_correct integer`,

  `alter table archive add column kind text not null default 'daily'`,
  `alter table archive add column corrections text not null default '[]'`,
  `create table archive_slugs (slug text primary key, archive_id integer not null references archive) strict, without rowid`,
])
