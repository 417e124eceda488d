import { sqlMigration } from './sql-migration.ts'

export const tracking = sqlMigration([
  `create table campaign_links (
    campaign_id integer not null references campaigns,
    number integer not null,
    url text not null,
    primary key (campaign_id, number)
  ) strict, without rowid`,

  `create table clicks (
    mail_id integer not null references mails,
    campaign_id integer not null,
    link integer not null,
    is_automated integer not null,
    at integer not null
  ) strict`,
  `create index clicks_by_mail on clicks (mail_id, at)`,
  `create index clicks_by_link on clicks (campaign_id, link, is_automated, mail_id)`,
])
