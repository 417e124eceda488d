import type { ReactNode } from 'react'
import type { CampaignStats } from '../../shared/admin/campaigns.ts'
import { formatCount } from '../../shared/format-count.ts'
import { Badge } from '../kit/badge.tsx'
import { Table } from '../kit/table.tsx'

/** A long table scrolls by itself, and leaves the rest of the box in sight. */
const frame = 'overflow-hidden rounded-lg border *:max-h-72'

export function Undelivered({ stats: { undelivered, statistics } }: { stats: CampaignStats }): ReactNode {
  if (undelivered.length === 0) return null
  const unlisted = statistics.failed + statistics.unknown - undelivered.length
  return (
    <div className={frame}>
      <Table label="Not delivered">
        <thead>
          <tr>
            <th>Not delivered{unlisted > 0 && ` (${formatCount(unlisted)} more are not listed)`}</th>
            <th className="text-right">Outcome</th>
          </tr>
        </thead>
        <tbody>
          {undelivered.map(({ email, status, reason }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: erased addresses all look alike, and the rows hold no state
            <tr key={index}>
              <td className="wrap-anywhere">
                {email}
                <p className="text-xs text-muted">{reason}</p>
              </td>
              <td className="text-right">
                {status === 'failed' ? <Badge tone="danger">Failed</Badge> : <Badge tone="warning">Unknown</Badge>}
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </div>
  )
}

export function LinkClicks({ links }: Pick<CampaignStats, 'links'>): ReactNode {
  if (links.length === 0) return null
  return (
    <div>
      <div className={frame}>
        <Table label="Clicks per link">
          <thead>
            <tr>
              <th>Link</th>
              <th className="text-right">Clicks</th>
              <th className="text-right">Automated</th>
            </tr>
          </thead>
          <tbody>
            {links.map(({ url, clicks, automated }) => (
              <tr key={url}>
                <td className="text-xs wrap-anywhere">{url}</td>
                <td className="text-right tabular-nums">{formatCount(clicks)}</td>
                <td className="text-right text-muted tabular-nums">{formatCount(automated)}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      </div>
      <p className="mt-1.5 text-xs text-muted">Automated clicks come from mail scanners, and are not in Clicked.</p>
    </div>
  )
}
