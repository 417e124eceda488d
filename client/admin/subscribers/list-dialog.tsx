import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useId } from 'react'
import { ceilings, longestListName, longestListTitle } from '../../shared/admin/list-rules.ts'
import type { ListRecord } from '../../shared/admin/lists.ts'
import { errorText } from '../kit/api.ts'
import { Button } from '../kit/button.tsx'
import { Dialog } from '../kit/dialog.tsx'
import { Select, TextField } from '../kit/fields.tsx'
import { type Fields, Form } from '../kit/form.tsx'
import { Notice } from '../kit/notice.tsx'
import { toast } from '../kit/toast.tsx'
import { createList, editList, useRefresh } from './calls.ts'

/** Edits the list, or makes a new one if there is none. */
export function ListDialog({ list, onClose }: { list?: ListRecord; onClose(): void }): ReactNode {
  const formId = useId()
  const refresh = useRefresh()
  const saving = useMutation({
    mutationFn(fields: Fields) {
      const [title, ceiling] = [String(fields.title), String(fields.ceiling)]
      if (!list) return createList({ name: String(fields.name).trim(), title, ceiling })
      // A new title must not undo a ceiling that a colleague has lowered meanwhile.
      return editList(list.name, { title, ...(ceiling !== list.ceiling && { ceiling }) })
    },
    async onSuccess({ list: { title } }) {
      await refresh()
      toast(list ? `Saved ${title}.` : `Created ${title}. Fill it with Add Subscriber or Import.`)
      onClose()
    },
  })

  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button type="submit" form={formId} variant="primary" busy={saving.isPending}>
        {list ? 'Save List' : 'Create List'}
      </Button>
    </>
  )
  return (
    <Dialog size="small" title={list ? `Edit ${list.name}` : 'New private list'} footer={footer} onClose={onClose}>
      <Form id={formId} className="grid grid-cols-1 gap-4" onSubmit={(fields) => saving.mutate(fields)}>
        <TextField
          autoFocus
          required
          name="title"
          label="Title"
          defaultValue={list?.title}
          maxLength={longestListTitle}
          autoComplete="off"
        />
        {!list && (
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
        )}
        <Select
          name="ceiling"
          defaultValue={list?.ceiling}
          label="TLP ceiling"
          hint="A briefing with a higher marking is held."
        >
          {ceilings.map((ceiling) => (
            <option key={ceiling} value={ceiling}>
              TLP:{ceiling}
            </option>
          ))}
        </Select>
        {saving.error && <Notice tone="danger">{errorText(saving.error)}</Notice>}
      </Form>
    </Dialog>
  )
}
