import { sqlMigration } from './sql-migration.ts'

export const publicSite = sqlMigration([
  `create table submissions (
    id integer primary key autoincrement,
    name text,
    email text not null,
    country text,
    message text not null,
    agree integer not null,
    ip_address text,
    status text not null default 'new' check (status in ('new', 'read', 'replied', 'archived')),
    is_demo integer not null default 0,
    submitted_at integer not null
  ) strict`,
])
