import { sqlMigration } from './sql-migration.ts'

export const privateLists = sqlMigration([
  `create table private_lists (
    name text primary key,
    title text not null,
    ceiling text not null check (ceiling in ('GREEN', 'AMBER', 'AMBER+STRICT')),
    created_at integer not null
  ) strict, without rowid`,

  `create table list_members (
    subscriber_id integer not null references subscribers on delete cascade,
    list text not null references private_lists on delete cascade,
    state text not null default 'member' check (state in ('member', 'left', 'removed', 'invited')),
    primary key (subscriber_id, list)
  ) strict, without rowid`,
  `create index list_members_by_list on list_members (list, state)`,

  `alter table consent_events add column private_lists text not null default '[]'`,
  `alter table consent_events add column actor text`,
  `alter table confirmations add column private_lists text not null default '[]'`,

  `alter table campaigns add column private_lists text not null default '[]'`,
  `alter table campaigns add column afresh_private_lists text not null default '[]'`,
  `alter table campaigns add column private_lists_to_enrol text not null default '[]'`,
])
