import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useId, useState } from 'react'
import { describeAddition } from '../../shared/admin/list-rules.ts'
import { errorText } from '../kit/api.ts'
import { Button } from '../kit/button.tsx'
import { Dialog } from '../kit/dialog.tsx'
import { TextField } from '../kit/fields.tsx'
import { type Fields, Form } from '../kit/form.tsx'
import { Notice } from '../kit/notice.tsx'
import { addSubscriber, useRefresh } from './calls.ts'
import { ConsentField } from './consent-field.tsx'
import { ListBoxes } from './list-boxes.tsx'

/** It stays open with its lists and consent, since a client's people are added one after another. */
export function AddDialog({ onClose }: { onClose(): void }): ReactNode {
  const formId = useId()
  const [email, setEmail] = useState('')
  const [lists, setLists] = useState<string[]>([])
  const refresh = useRefresh()
  const adding = useMutation({
    mutationFn: ({ consent }: Fields) => addSubscriber({ email, lists, consent: String(consent) }),
    onSuccess() {
      setEmail('')
      return refresh()
    },
  })

  // The outcome stands by the button, since on a phone the form is longer than the screen.
  const footer = (
    <>
      <div className="w-full wrap-anywhere empty:hidden">
        {adding.error && <Notice tone="danger">{errorText(adding.error)}</Notice>}
        {adding.data && (
          <Notice tone={adding.data.invited.length > 0 ? 'warning' : 'success'}>{describeAddition(adding.data)}</Notice>
        )}
      </div>
      <Button onClick={onClose}>{adding.data ? 'Done' : 'Cancel'}</Button>
      <Button type="submit" form={formId} variant="primary" busy={adding.isPending}>
        Add
      </Button>
    </>
  )
  return (
    <Dialog
      title="Add subscriber"
      description="They are added at once, and not mailed. Someone who left is mailed a confirmation instead."
      footer={footer}
      onClose={onClose}
    >
      <Form id={formId} className="grid grid-cols-1 gap-5" onSubmit={(fields) => adding.mutate(fields)}>
        <TextField
          autoFocus
          required
          inputMode="email"
          autoComplete="off"
          label="Email address"
          value={email}
          onChange={({ target }) => setEmail(target.value)}
        />
        <ListBoxes legend="Lists to join" lists={lists} onChange={setLists} />
        <ConsentField />
      </Form>
    </Dialog>
  )
}
