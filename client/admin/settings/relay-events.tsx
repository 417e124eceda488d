import { useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import type { RelayEvents } from '../../shared/admin/relay-events.ts'
import { second } from '../../shared/durations.ts'
import { relayTitles } from '../../shared/relays.ts'
import { errorText, get } from '../kit/api.ts'
import { TextField } from '../kit/fields.tsx'
import { Card } from '../kit/layout.tsx'
import { Notice } from '../kit/notice.tsx'
import { Time } from '../kit/time.tsx'

const amazonLink = /^https:\/\/sns\.[a-z]{2}(-[a-z]+)+-\d\.amazonaws\.com\//

/** Shown only for a relay that has a webhook. */
export function RelayEventsCard(): ReactNode {
  const { data, error } = useQuery({
    queryKey: ['settings', 'relay-events'],
    queryFn: () => get<RelayEvents>('/admin/relay-events'),
    // An admin keeps this open while they press the relay's test button.
    refetchInterval: ({ state }) => (state.data?.relay ? 5 * second : false),
  })
  if (error && !data) return <Notice tone="danger">{errorText(error)}</Notice>
  if (!data?.relay) return null

  const { relay, is_open, address, last_event_at, confirmation_url } = data
  const title = relayTitles[relay]
  return (
    <Card title={`Bounces from ${title}`} description={`${title} reports bounces and complaints to a webhook.`}>
      <div className="grid grid-cols-1 gap-3">
        {!is_open && (
          <Notice tone="warning" title="The webhook is closed">
            Set CIPHER_RELAY_EVENTS_SECRET to 20 or more letters and digits, and restart Cipher.
          </Notice>
        )}
        {confirmation_url && <Confirmation url={confirmation_url} />}
        <TextField
          label="Address to paste"
          hint="Put the value of CIPHER_RELAY_EVENTS_SECRET in place of SECRET."
          value={address ?? ''}
          readOnly
          onFocus={({ target }) => target.select()}
        />
        <p className="text-muted">Last event: {last_event_at ? <Time at={last_event_at} /> : 'none yet'}</p>
      </div>
    </Card>
  )
}

function Confirmation({ url }: { url: string }): ReactNode {
  return (
    <Notice tone="accent" title="Amazon SNS sends nothing until its link has been opened">
      {amazonLink.test(url) ? (
        <a href={url} target="_blank" rel="noreferrer" className="underline">
          Confirm the subscription
        </a>
      ) : (
        <span className="wrap-anywhere">This one does not lead to Amazon: {url}</span>
      )}
    </Notice>
  )
}
