import { sqlMigration } from './sql-migration.ts'

export const relayFaults = sqlMigration([
  `alter table campaigns add column dead_doubted_until integer`,
  `alter table campaigns add column is_dead_confirmed integer not null default 0`,
  `alter table campaigns add column quota_spent_at integer`,
  `alter table campaigns add column resumes_at integer`,

  `alter table mails add column resends integer not null default 0`,
  `create index mails_called_dead on mails (campaign_id, status) where failure = 'dead_address'`,

  // Until now a suppression did not name its campaign, but it was written together with the refusal or the report.
  `alter table consent_events add column campaign_id integer`,
  `update consent_events as event set campaign_id = (
    select max(mails.campaign_id) from mails left join bounces on bounces.mail_id = mails.id
    where mails.subscriber_id = event.subscriber_id
      and abs(event.at - iif(event.source = 'relay' and failure = 'dead_address', finished_at, bounces.at)) < 1000
  ) where event = 'bounced' and source in ('relay', 'report')`,
  `create index consent_events_by_campaign on consent_events (campaign_id) where campaign_id is not null`,

  // Made anew, since a check cannot be altered.
  `create table new_bounces (
    mail_id integer not null references mails on delete cascade,
    kind text not null check (kind in ('hard', 'soft', 'blocked', 'dropped', 'complaint', 'unsubscribe')),
    at integer not null,
    resend integer not null default 0,
    primary key (mail_id, kind)
  ) strict, without rowid`,
  `insert into new_bounces (mail_id, kind, at) select mail_id, kind, at from bounces`,
  `drop table bounces`,
  `alter table new_bounces rename to bounces`,
])
