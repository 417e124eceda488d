import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useId } from 'react'
import { ceilings, longestListName, longestListTitle } from '../../shared/admin/list-rules.ts'
import { errorText } from '../kit/api.ts'
import { Button } from '../kit/button.tsx'
import { Dialog } from '../kit/dialog.tsx'
import { Select, TextField } from '../kit/fields.tsx'
import { type Fields, Form } from '../kit/form.tsx'
import { Notice } from '../kit/notice.tsx'
import { toast } from '../kit/toast.tsx'
import { createList, useRefresh } from './calls.ts'

export function NewListDialog({ onClose }: { onClose(): void }): ReactNode {
  const formId = useId()
  const refresh = useRefresh()
  const creating = useMutation({
    mutationFn: ({ name, title, ceiling }: Fields) =>
      createList({ name: String(name).trim(), title: String(title), ceiling: String(ceiling) }),
    async onSuccess({ list }) {
      await refresh()
      toast(`Created ${list.title}. Fill it with Add Subscriber or Import.`)
      onClose()
    },
  })

  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button type="submit" form={formId} variant="primary" busy={creating.isPending}>
        Create List
      </Button>
    </>
  )
  return (
    <Dialog size="small" title="New private list" footer={footer} onClose={onClose}>
      <Form id={formId} className="grid grid-cols-1 gap-4" onSubmit={(fields) => creating.mutate(fields)}>
        <TextField autoFocus required name="title" label="Title" maxLength={longestListTitle} autoComplete="off" />
        <TextField
          required
          name="name"
          label="Name"
          hint="For commands and CSV files: small letters, digits, - and _."
          maxLength={longestListName}
          autoCapitalize="none"
          autoComplete="off"
          spellCheck={false}
        />
        <Select name="ceiling" label="TLP ceiling" hint="A briefing with a higher marking is held.">
          {ceilings.map((ceiling) => (
            <option key={ceiling} value={ceiling}>
              TLP:{ceiling}
            </option>
          ))}
        </Select>
        {creating.error && <Notice tone="danger">{errorText(creating.error)}</Notice>}
      </Form>
    </Dialog>
  )
}
