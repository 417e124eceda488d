import { Eye, Reply, Trash2 } from 'lucide-react'
import type { MouseEvent, ReactNode } from 'react'
import { submissionLimits } from '../../shared/admin/submission-rules.ts'
import type { Submission } from '../../shared/admin/submissions.ts'
import { IconButton } from '../kit/button.tsx'
import { useMay } from '../kit/may.ts'
import { Table } from '../kit/table.tsx'
import { Time } from '../kit/time.tsx'
import { useNotesDraft, useReplyDraft } from './drafts.ts'
import type { FilterProps } from './filters.ts'
import { DeliveryWarning } from './replies.tsx'
import { SortHeader } from './sort-header.tsx'
import { StatusBadge } from './status-badge.tsx'

type Actions = Record<'onView' | 'onReply' | 'onDelete', (submission: Submission) => void>

interface TableProps extends FilterProps {
  submissions: Submission[]
  actions: Actions
}

/** On a phone each row folds into a card, and the header into a line of sort buttons. */
export function SubmissionTable({ submissions, actions, ...sorting }: TableProps): ReactNode {
  return (
    <Table label="Submissions">
      <thead>
        <tr className="max-md:flex">
          <SortHeader column="status" {...sorting}>
            Status
          </SortHeader>
          <SortHeader column="email" {...sorting}>
            Contact
          </SortHeader>
          <th scope="col" className="w-full max-md:sr-only">
            Message Preview
          </th>
          <SortHeader column="submitted_at" {...sorting}>
            Date
          </SortHeader>
          <th scope="col" className="text-right max-md:sr-only">
            Actions
          </th>
        </tr>
      </thead>
      <tbody>
        {submissions.map((submission) => (
          <Row key={submission.id} submission={submission} {...actions} />
        ))}
      </tbody>
    </Table>
  )
}

function Row({ submission, onView, onReply, onDelete }: Actions & { submission: Submission }): ReactNode {
  const { status, name, email, message, submitted_at, replies } = submission
  const isNew = status === 'new'
  const mayDelete = useMay('administer')

  function viewUnlessBusy({ target }: MouseEvent): void {
    const isOnButton = target instanceof Element && target.closest('button') !== null
    if (!isOnButton && !getSelection()?.toString()) onView(submission)
  }

  return (
    <tr
      onClick={viewUnlessBusy}
      className="cursor-pointer grid-cols-[minmax(0,1fr)_auto] items-center gap-x-3 gap-y-1.5 max-md:grid max-md:px-4 max-md:pt-3 max-md:pb-1.5 max-md:*:p-0"
    >
      <td className="text-right md:text-left">
        <StatusBadge submission={submission} />
      </td>
      <td className="max-md:order-first">
        <div className="md:w-44 xl:w-56">
          <p className={`truncate ${isNew ? 'font-semibold' : ''}`}>
            <bdi>{name ?? email}</bdi>
          </p>
          {name && <p className="truncate text-xs text-muted">{email}</p>}
        </div>
      </td>
      <td className={`col-span-full wrap-anywhere ${isNew ? '' : 'text-muted'}`}>
        <bdi>{previewOf(message)}</bdi>
        <DeliveryWarning reply={replies.at(-1)} />
        <DraftReminder submission={submission} />
      </td>
      <td className="text-xs whitespace-nowrap text-muted">
        <Time at={submitted_at} />
      </td>
      <td>
        <div className="-my-1 -mr-2 flex justify-end max-md:my-0">
          <IconButton icon={Eye} label={`View submission from ${email}`} onClick={() => onView(submission)} />
          <IconButton icon={Reply} label={`Reply to ${email}`} onClick={() => onReply(submission)} />
          {mayDelete && (
            <IconButton icon={Trash2} label={`Delete submission from ${email}`} onClick={() => onDelete(submission)} />
          )}
        </div>
      </td>
    </tr>
  )
}

function DraftReminder({ submission: { id, admin_notes } }: { submission: Submission }): ReactNode {
  const [[notes], [reply]] = [useNotesDraft(id), useReplyDraft(id)]
  const drafts = [notes && notes.text !== (admin_notes ?? '') && 'unsaved notes', reply && 'an unsent reply'].filter(
    Boolean,
  )
  return drafts.length > 0 && <p className="text-xs text-warning">You have {drafts.join(' and ')} here.</p>
}

function previewOf(message: string): string {
  const characters = [...message]
  const { previewLength } = submissionLimits
  return characters.length > previewLength ? `${characters.slice(0, previewLength).join('')}...` : message
}
