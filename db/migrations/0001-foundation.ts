import { sqlMigration } from './sql-migration.ts'

export const foundation = sqlMigration([
  `create table meta (key text primary key, value text not null) strict, without rowid`,

  `create table subscribers (
    id integer primary key autoincrement,
    email text not null,
    email_key text not null unique,
    token text not null unique,
    status text not null check (status in ('pending', 'active', 'unsubscribed', 'bounced', 'complained')),
    lists integer not null,
    dropped_lists integer not null default 0,
    source text not null,
    is_demo integer not null default 0,
    created_at integer not null,
    confirmed_at integer
  ) strict`,

  `create table consent_events (
    id integer primary key,
    subscriber_id integer not null references subscribers on delete cascade,
    event text not null,
    lists integer not null,
    source text not null,
    ip_address text,
    wording text,
    at integer not null
  ) strict`,
  `create index consent_events_by_subscriber on consent_events (subscriber_id)`,

  `create table confirmations (
    token_hash text primary key,
    subscriber_id integer not null references subscribers on delete cascade,
    lists integer not null,
    source text not null,
    expires_at integer not null,
    used_at integer
  ) strict, without rowid`,
  `create index confirmations_by_subscriber on confirmations (subscriber_id)`,

  `create table briefings (
    id integer primary key autoincrement,
    file_hash text not null unique,
    text_hash text not null unique,
    data text not null,
    created_at integer not null
  ) strict`,

  `create table pictures (name text primary key, content blob not null) strict`,

  `create table messages (
    id integer primary key autoincrement,
    subject text not null,
    html text not null,
    text text not null,
    token_slot text
  ) strict`,

  `create table campaigns (
    id integer primary key autoincrement,
    content_key text not null,
    briefing_date text,
    resend_of integer references campaigns,
    message_id integer not null references messages,
    name text not null,
    subject text not null,
    route text not null check (route in ('relay', 'outbox')),
    status text not null check (status in ('draft', 'scheduled', 'sending', 'paused', 'sent', 'cancelled')),
    paused_by text,
    reason text,
    lists integer not null,
    afresh_lists integer not null,
    lists_to_enrol integer not null,
    enrolled_up_to integer not null default 0,
    created_at integer not null,
    due_at integer not null,
    sent_at integer
  ) strict`,
  `create index campaigns_by_content on campaigns (content_key)`,
  `create index campaigns_by_status on campaigns (status)`,
  `create unique index campaigns_resent_once on campaigns (resend_of, route)`,

  `create table mails (
    id integer primary key autoincrement,
    kind text not null,
    campaign_id integer references campaigns,
    message_id integer not null references messages,
    subscriber_id integer references subscribers on delete set null,
    recipient text not null,
    route text not null check (route in ('relay', 'outbox')),
    status text not null default 'waiting'
      check (status in ('waiting', 'sending', 'sent', 'failed', 'unknown', 'skipped')),
    failure text,
    detail text,
    deferrals integer not null default 0,
    claim_epoch integer,
    due_at integer not null,
    give_up_at integer,
    finished_at integer
  ) strict`,
  `create unique index mails_one_each on mails (subscriber_id, campaign_id)`,
  `create index mails_queue on mails (campaign_id, status, due_at)`,

  `create table mail_events (
    campaign_id integer not null references campaigns,
    kind text not null,
    mail_id integer not null,
    at integer not null,
    primary key (campaign_id, kind, mail_id)
  ) strict, without rowid`,

  `create table sender_lease (
    id integer primary key check (id = 1),
    epoch integer not null,
    host text not null,
    pid integer not null,
    expires_at integer not null,
    trouble text,
    trouble_since integer
  ) strict`,
  `insert into sender_lease (id, epoch, host, pid, expires_at) values (1, 0, '', 0, 0)`,

  `create table quota_uses (quota text not null, key text not null, expires_at integer not null) strict`,
  `create index quota_uses_by_key on quota_uses (quota, key, expires_at)`,
  `create index quota_uses_by_expiry on quota_uses (expires_at)`,

  `create table alerts (
    kind text primary key,
    message text not null,
    count integer not null,
    first_at integer not null,
    last_at integer not null
  ) strict, without rowid`,

  `create table audit_log (
    id integer primary key,
    actor text not null,
    action text not null,
    detail text not null,
    at integer not null
  ) strict`,
])
