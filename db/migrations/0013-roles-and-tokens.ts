import { sqlMigration } from './sql-migration.ts'

/** Whoever has an account stays an admin. */
export const rolesAndTokens = sqlMigration([
  `alter table admins add column role text not null default 'admin'`,

  `create table api_tokens (
    id integer primary key autoincrement,
    name text not null collate nocase unique,
    role text not null,
    token_hash text not null unique,
    created_by text not null,
    created_at integer not null,
    used_at integer
  ) strict`,

  `alter table uploads add column author text`,
])
