import { sqlMigration } from './sql-migration.ts'

/** A page that is already up counts as published when its campaign started. */
export const patchFirst = sqlMigration([
  `create table kev_catalogue (
    id integer primary key check (id = 1),
    version text not null,
    released_on text not null,
    loaded_at integer not null
  ) strict`,
  `create table kev_entries (
    cve text primary key,
    product text not null,
    is_ransomware integer not null,
    added_on text not null
  ) strict, without rowid`,
  `create table previewed_boxes (text_hash text primary key, cves text not null, box text not null) strict`,

  `alter table archive add column patch_first text not null default 'null'`,
  `alter table archive add column published_at integer`,
  `update archive set published_at = (select due_at from campaigns where id = campaign_id) where state != 'waiting'`,
])
