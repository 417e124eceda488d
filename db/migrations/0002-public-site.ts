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

  `create table posts (
    id integer primary key autoincrement,
    slug text not null unique,
    title text not null,
    excerpt text not null,
    category text not null,
    topics text not null,
    author text not null,
    published_on text not null,
    is_published integer not null default 1,
    read_minutes integer not null,
    content text not null
  ) strict`,
  // Lower ids are kept for built-in posts, so that one added by an upgrade never meets an admin's.
  `insert into sqlite_sequence (name, seq) values ('posts', 1000)`,
  `create table seeded_posts (id integer primary key) strict`,

  `create table content_version (id integer primary key check (id = 1), version integer not null) strict`,
  `insert into content_version (id, version) values (1, 0)`,
  ...['insert', 'update', 'delete'].map(
    (change) => `create trigger posts_${change} after ${change} on posts
      begin update content_version set version = version + 1; end`,
  ),

  `create table chat_notices (
    id integer primary key autoincrement,
    submission_id integer references submissions on delete cascade,
    title text not null,
    text text not null,
    link text,
    failures integer not null default 0,
    created_at integer not null,
    due_at integer not null
  ) strict`,
  `create index chat_notices_by_submission on chat_notices (submission_id)`,

  `create table daily_events (
    day text not null,
    name text not null,
    count integer not null,
    primary key (day, name)
  ) strict, without rowid`,
])
