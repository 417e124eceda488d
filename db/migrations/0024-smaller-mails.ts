import { sqlMigration } from './sql-migration.ts'

/** In place: rebuilding `mails` would delete the rows that refer to it. */
export const smallerMails = sqlMigration([
  // Made anew in one sorted pass, which is quicker than moving each entry.
  `drop index mails_queue`,
  `update mails set
    recipient = iif(subscriber_id is null, recipient, ''),
    detail = iif(status = 'sent' and failure is null, null, detail),
    claim_epoch = iif(status = 'sent', null, claim_epoch),
    due_at = iif(status = 'sent' and finished_at is not null, 0, due_at)
  where campaign_id is not null`,
  `create index mails_queue on mails (campaign_id, status, due_at)`,
])
