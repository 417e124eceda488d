import { sqlMigration } from './sql-migration.ts'

export const privacy = sqlMigration([
  `create table erasures (address_hash text primary key, erased_at integer not null) strict, without rowid`,

  `create table privacy_links (
    token_hash text primary key,
    subscriber_id integer not null references subscribers on delete cascade,
    expires_at integer not null
  ) strict, without rowid`,
  `create index privacy_links_by_subscriber on privacy_links (subscriber_id)`,

  // Holds all that a filter looks at. With the id second, an import only ever adds to its end.
  `create index subscribers_by_status on subscribers (status, id, lists, email_key)`,

  `create index mails_by_recipient on mails (recipient collate nocase) where campaign_id is null`,
  `create index mails_wiped on mails (route) where recipient = ''`,
  // A late answer, a bounce or a retry can reach a mail after its address was erased. None may store the relay's
  // words, which often repeat the address, or queue the mail again.
  `create trigger mails_stay_wiped after update on mails
    when new.recipient = '' and (new.detail is not null or new.status = 'waiting')
    begin
      update mails set detail = null, status = iif(status = 'waiting', 'skipped', status) where id = new.id;
    end`,
])
