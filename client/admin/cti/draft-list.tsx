import { useQuery, useQueryClient } from '@tanstack/react-query'
import { Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Link } from 'react-router'
import { draftPath } from '../../shared/admin/draft-rules.ts'
import type { ListedDraft } from '../../shared/admin/drafts.ts'
import { displayDate } from '../../shared/dates.ts'
import { second } from '../../shared/durations.ts'
import { isRestricted } from '../../shared/tlp.ts'
import { get, send } from '../kit/api.ts'
import { Badge } from '../kit/badge.tsx'
import { IconButton } from '../kit/button.tsx'
import { Confirm } from '../kit/confirm.tsx'
import { keep, useKept } from '../kit/kept.ts'
import { Card } from '../kit/layout.tsx'
import { Notice } from '../kit/notice.tsx'
import { Pager } from '../kit/pager.tsx'
import { Time } from '../kit/time.tsx'
import { toast } from '../kit/toast.tsx'
import { StatusBadge } from '../sending/status-badge.tsx'
import { keptName } from './use-draft.ts'

const pageSize = 10

export function DraftList(): ReactNode {
  const [page, setPage] = useState(1)
  const query = useQuery({
    queryKey: ['drafts'],
    queryFn: async () => (await get<{ drafts: ListedDraft[] }>('/cti/drafts')).drafts,
    refetchInterval: 15 * second,
  })
  if (query.isLoadingError) return <Notice tone="danger">Failed to load the drafts</Notice>
  if (!query.data?.length) return null
  return (
    <Card flush title="Drafts">
      <ul className="divide-y">
        {query.data.slice((page - 1) * pageSize, page * pageSize).map((draft) => (
          <Row key={draft.id} draft={draft} />
        ))}
      </ul>
      {(query.data.length > pageSize || page > 1) && (
        <Pager page={page} pageSize={pageSize} total={query.data.length} onPage={setPage} />
      )}
    </Card>
  )
}

function Row({ draft }: { draft: ListedDraft }): ReactNode {
  const { id, kind, date, source, tlp, campaign, corrects, updated_by, updated_at } = draft
  const queryClient = useQueryClient()
  const [isAsking, setAsking] = useState(false)
  const [unsaved] = useKept(keptName(id))
  const title = draft.title?.trim() || (kind === 'alert' ? 'Untitled alert' : 'Threat Briefing')
  const isWaiting = campaign !== null && campaign.status !== 'sent' && corrects === null

  async function remove(): Promise<void> {
    await send('DELETE', `/cti/drafts/${id}`)
    keep(keptName(id), null)
    toast('The draft was deleted.')
    await queryClient.invalidateQueries({ queryKey: ['drafts'] })
  }

  return (
    <li className="flex items-center gap-3 px-4 py-3">
      <div className="min-w-0 flex-1">
        <Link to={draftPath(id)} className="block truncate font-medium hover:underline">
          {title}
        </Link>
        <p className="truncate text-muted">{[date && displayDate(date), source].filter(Boolean).join(' · ')}</p>
        <p className="mt-1.5 flex flex-wrap items-center gap-x-2 gap-y-1 text-xs text-muted">
          {corrects !== null ? <Badge>Correction</Badge> : campaign && <StatusBadge campaign={campaign} />}
          {kind === 'alert' && <Badge tone="warning">Alert</Badge>}
          {isRestricted(tlp) && <Badge tone="danger">TLP:{tlp}</Badge>}
          {unsaved !== null && <Badge tone="warning">Unsaved changes</Badge>}
          <span>
            Saved by {updated_by} · <Time at={updated_at} />
          </span>
        </p>
      </div>
      {draft.may_delete && !isWaiting && (
        <IconButton icon={Trash2} label={`Delete ${title}`} onClick={() => setAsking(true)} />
      )}
      {isAsking && (
        <Confirm
          title={`Delete “${title}”?`}
          action="Delete"
          danger
          onConfirm={remove}
          onClose={() => setAsking(false)}
        >
          The draft is deleted for everyone, and this cannot be undone.
          {campaign && ` Campaign ${campaign.id} stays as it is.`}
        </Confirm>
      )}
    </li>
  )
}
