import type { ArchiveListing } from '../../client/shared/campaign.ts'
import type { Config } from '../../server/config.ts'

export function destination({ relay, transport, outboxDir }: Config): string {
  if (relay) return `the relay ${relay.host}`
  return transport === 'outbox' ? `the outbox ${outboxDir}, since no relay is set` : 'the queue, until a relay is set'
}

export function outboxNotice({ outboxDir }: Config): string {
  return `No relay was set, so no mail left: it is in the outbox ${outboxDir}`
}

/** Joins remarks into one line of whole sentences, leaving out those that do not apply. */
export function sentences(...remarks: (string | false | null | undefined)[]): string {
  return remarks.flatMap((remark) => (remark ? [/[.!?]$/.test(remark) ? remark : `${remark}.`] : [])).join(' ')
}

export function archiveNotice(archive: ArchiveListing | null): string | null {
  if (archive?.url) return `It is at ${archive.url} in the public archive`
  if (archive?.state === 'waiting') return 'It goes in the public archive when it starts'
  return archive?.state === 'withdrawn' ? 'It has been taken out of the public archive' : null
}
