import { sqlMigration } from './sql-migration.ts'

// Until now, held mail was due on the last day of the year 9999, and erased mail had an empty recipient.
const dueNever = Date.UTC(9999, 11, 31)

/** Only adds columns: rebuilding `mails` would delete the rows that refer to it. */
export const heldAndErasedMail = sqlMigration([
  `alter table mails add column is_held integer not null default 0`,
  `update mails set is_held = 1 where campaign_id is null and status = 'waiting' and due_at = ${dueNever}`,

  `alter table mails add column is_erased integer not null default 0`,
  // After going back to 1.0.0, mail that was carried over has its subscriber but no address.
  `update mails set is_erased = 1 where recipient = '' and subscriber_id is null`,
  `drop index mails_wiped`,
  `create index mails_erased on mails (route) where is_erased = 1`,

  // A late answer, a bounce or a retry can reach a mail after its address was erased. None may store the relay's
  // words, which often repeat the address, or queue the mail again.
  `drop trigger mails_stay_wiped`,
  `create trigger mails_stay_erased after update on mails
    when new.is_erased and (new.detail is not null or new.status = 'waiting')
    begin
      update mails set detail = null, status = iif(status = 'waiting', 'skipped', status) where id = new.id;
    end`,
])
