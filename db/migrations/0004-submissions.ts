import { sqlMigration } from './sql-migration.ts'

/** Padded, so that a trigram begins at every character, and a shorter search can be looked up as a prefix. */
const words = (row: string): string => `${row}.id, ${row}.name || '  ', ${row}.email || '  ', ${row}.message || '  '`
const index = `insert into submission_search (rowid, name, email, message) values (${words('new')});`
const unindex = `insert into submission_search (submission_search, rowid, name, email, message)
  values ('delete', ${words('old')});`

export const submissions = sqlMigration([
  `alter table submissions add column admin_notes text`,
  `alter table submissions add column replied_at integer`,
  `alter table submissions add column replied_by_username text`,

  // One for each sort order. Each holds all that a filter looks at, so that paging never reads a message.
  `create index submissions_by_submitted_at on submissions (submitted_at, id, status)`,
  `create index submissions_by_status on submissions (status, submitted_at, id)`,
  `create index submissions_by_email on submissions (email collate nocase, id, status, submitted_at)`,
  `create index submissions_by_name on submissions (name collate nocase, id, status, submitted_at)`,

  `create virtual table submission_search using fts5 (
    name, email, message, content = '', columnsize = 0, tokenize = 'trigram'
  )`,
  `create virtual table submission_trigrams using fts5vocab (submission_search, instance)`,
  `insert into submission_search (rowid, name, email, message) select ${words('submissions')} from submissions`,
  `create trigger submissions_insert after insert on submissions begin ${index} end`,
  `create trigger submissions_delete after delete on submissions begin ${unindex} end`,
  `create trigger submissions_update after update of name, email, message on submissions
    begin ${unindex} ${index} end`,

  `create table submission_replies (
    id integer primary key,
    submission_id integer not null references submissions on delete cascade,
    mail_id integer references mails on delete set null,
    subject text not null,
    message text not null,
    username text not null,
    written_at integer not null
  ) strict`,
  `create index submission_replies_by_submission on submission_replies (submission_id)`,
  `create index submission_replies_by_mail on submission_replies (mail_id)`,

  `create table submission_mails (
    mail_id integer primary key references mails on delete cascade,
    submission_id integer references submissions on delete set null
  ) strict`,
  `create index submission_mails_by_submission on submission_mails (submission_id)`,

  `alter table mails add column blind_copy_of text`,
  `create index mails_in_outbox on mails (id) where route = 'outbox' and status = 'sent'`,
])
