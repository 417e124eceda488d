import { sqlMigration } from './sql-migration.ts'

export const admins = sqlMigration([
  `create table admins (
    id integer primary key autoincrement,
    username text not null collate nocase unique,
    email text collate nocase unique,
    password_hash text not null,
    totp_secret text,
    totp_offered_secret text,
    totp_used_step integer not null default 0,
    created_at integer not null,
    last_login_at integer
  ) strict`,

  `create table sessions (
    id integer primary key autoincrement,
    token_hash text not null unique,
    admin_id integer not null references admins on delete cascade,
    ip_address text not null,
    user_agent text not null,
    created_at integer not null,
    seen_at integer not null
  ) strict`,

  `create table recovery_codes (
    admin_id integer not null references admins on delete cascade,
    code_hash text not null,
    primary key (admin_id, code_hash)
  ) strict, without rowid`,

  `create table login_failures (
    counter text primary key,
    admin_id integer references admins on delete cascade,
    failures integer not null,
    expires_at integer not null
  ) strict, without rowid`,
])
