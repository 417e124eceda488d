import { sqlMigration } from './sql-migration.ts'

export const posts = sqlMigration([
  `alter table posts add column body text`,
  `alter table posts add column source_file text`,
  `alter table posts add column is_featured integer not null default 0`,
  `alter table posts add column revision integer not null default 1`,
  `alter table posts add column updated_at integer`,
  `alter table posts add column updated_by text`,
  `create unique index the_featured_post on posts (is_featured) where is_featured = 1`,

  `create table post_slugs (
    slug text primary key,
    post_id integer not null references posts on delete cascade
  ) strict, without rowid`,
  `create index post_slugs_by_post on post_slugs (post_id)`,
])
