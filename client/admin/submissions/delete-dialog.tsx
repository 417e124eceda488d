import type { ReactNode } from 'react'
import { Confirm } from '../kit/confirm.tsx'
import { toast } from '../kit/toast.tsx'
import { useDelete } from './calls.ts'
import { forgetDrafts } from './drafts.ts'

interface DeleteDialogProps {
  id: number
  onDeleted(): void
  onClose(): void
}

export function DeleteDialog({ id, onDeleted, onClose }: DeleteDialogProps): ReactNode {
  const deleteSubmission = useDelete()
  async function confirm(): Promise<void> {
    const { replies_waiting } = await deleteSubmission(id)
    forgetDrafts(id)
    toast(replies_waiting > 0 ? 'Submission deleted. Your reply will still be sent.' : 'Submission deleted.')
    onDeleted()
  }
  return (
    <Confirm title="Delete Submission" action="Delete" danger onConfirm={confirm} onClose={onClose}>
      Are you sure you want to delete this submission? This action cannot be undone.
    </Confirm>
  )
}
