import { sqlMigration } from './sql-migration.ts'

export const rememberedLayouts = sqlMigration([
  `create table remembered_layouts (
    id integer primary key autoincrement,
    title text,
    headings text not null,
    created_by text not null,
    created_at integer not null
  ) strict`,

  // An upload from before this column says so only in its warnings.
  `alter table uploads add column is_plain_text integer not null default 0`,
  `update uploads set is_plain_text = 1 where needs_layout_check and data ->> 'warnings' like '%as plain text%'`,

  `alter table briefings add column has_old_hash integer not null default 0`,
  `update briefings set has_old_hash = 1`,
])
