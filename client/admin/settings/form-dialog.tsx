import { useMutation, useQueryClient } from '@tanstack/react-query'
import { type ReactNode, useId } from 'react'
import { errorText, send } from '../kit/api.ts'
import { Button } from '../kit/button.tsx'
import { Dialog } from '../kit/dialog.tsx'
import { PasswordField } from '../kit/fields.tsx'
import { type Fields, Form } from '../kit/form.tsx'
import { Notice } from '../kit/notice.tsx'

interface FormDialogProps<Answer> {
  title: string
  description: string
  action: string
  danger?: boolean
  /** Where the fields are posted. */
  path: string
  children?: ReactNode
  onDone(answer: Answer): void
  onClose(): void
}

export function FormDialog<Answer>(props: FormDialogProps<Answer>): ReactNode {
  const { title, description, action, danger, path, children = <ProofField autoFocus />, onDone, onClose } = props
  const formId = useId()
  const queryClient = useQueryClient()
  const change = useMutation({
    mutationFn: (fields: Fields) => send<Answer>('POST', path, fields),
    async onSuccess(answer) {
      await queryClient.invalidateQueries({ queryKey: ['settings'] })
      onDone(answer)
    },
  })
  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button type="submit" form={formId} variant={danger ? 'danger' : 'primary'} busy={change.isPending}>
        {action}
      </Button>
    </>
  )
  return (
    <Dialog size="small" title={title} description={description} footer={footer} onClose={onClose}>
      <Form id={formId} className="grid grid-cols-1 gap-4" onSubmit={(fields) => change.mutate(fields)}>
        {children}
        {change.error && <Notice tone="danger">{errorText(change.error)}</Notice>}
      </Form>
    </Dialog>
  )
}

export function ProofField({ autoFocus }: { autoFocus?: boolean }): ReactNode {
  return (
    <PasswordField
      label="Your current password"
      name="current_password"
      autoComplete="current-password"
      required
      autoFocus={autoFocus}
    />
  )
}
