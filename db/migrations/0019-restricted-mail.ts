import { sqlMigration } from './sql-migration.ts'

export const restrictedMail = sqlMigration([
  `alter table messages add column marking text check (marking in ('GREEN', 'AMBER', 'AMBER+STRICT', 'RED'))`,

  // A table of its own, since changing a column of `pictures` would rewrite the whole picture.
  `create table unpublished_pictures (
    name text primary key references pictures on delete cascade,
    is_private integer not null
  ) strict, without rowid`,

  `alter table folder_holds add column lists text not null default '["general"]'`,
])
