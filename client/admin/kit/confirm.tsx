import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { errorText } from './api.ts'
import { Button } from './button.tsx'
import { Dialog } from './dialog.tsx'
import { Notice } from './notice.tsx'

interface ConfirmProps {
  title: string
  /** The question. */
  children: ReactNode
  /** The label of the button that goes ahead. */
  action: string
  danger?: boolean
  /** The dialog closes once this resolves, and shows the error if it rejects. */
  onConfirm(): Promise<unknown>
  onClose(): void
}

export function Confirm({ title, children, action, danger, onConfirm, onClose }: ConfirmProps): ReactNode {
  const confirming = useMutation({ mutationFn: () => onConfirm(), onSuccess: () => onClose() })
  const footer = (
    <>
      <Button autoFocus onClick={onClose}>
        Cancel
      </Button>
      <Button variant={danger ? 'danger' : 'primary'} busy={confirming.isPending} onClick={() => confirming.mutate()}>
        {action}
      </Button>
    </>
  )
  return (
    <Dialog role="alertdialog" size="small" title={title} description={children} footer={footer} onClose={onClose}>
      {confirming.error && <Notice tone="danger">{errorText(confirming.error)}</Notice>}
    </Dialog>
  )
}
