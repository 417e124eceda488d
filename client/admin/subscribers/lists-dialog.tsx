import { Pencil, Plus, Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { ListRecord } from '../../shared/admin/lists.ts'
import { plural } from '../../shared/plural.ts'
import { Button, IconButton } from '../kit/button.tsx'
import { Confirm } from '../kit/confirm.tsx'
import { Dialog } from '../kit/dialog.tsx'
import { TextField } from '../kit/fields.tsx'
import { privateListsIn, useLists } from '../kit/lists.ts'
import { listsInView } from '../kit/private-list-picker.tsx'
import { Loaded } from '../kit/states.tsx'
import { toast } from '../kit/toast.tsx'
import { removeList, useRefresh } from './calls.ts'
import { ListDialog } from './list-dialog.tsx'

export function ListsDialog({ onClose }: { onClose(): void }): ReactNode {
  const lists = useLists()
  const [isCreating, setCreating] = useState(false)
  const footer = (
    <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
      New List
    </Button>
  )
  return (
    <Dialog
      title="Private lists"
      description="Only an admin fills them, they can be sent restricted briefings, and the site never names them."
      footer={footer}
      onClose={onClose}
    >
      <Loaded query={lists} what="the lists">
        {(all) => <Lists all={all} />}
      </Loaded>
      {isCreating && <ListDialog onClose={() => setCreating(false)} />}
    </Dialog>
  )
}

function Lists({ all }: { all: ListRecord[] }): ReactNode {
  const [search, setSearch] = useState('')
  const [editing, setEditing] = useState<ListRecord | null>(null)
  const [removing, setRemoving] = useState<ListRecord | null>(null)
  const refresh = useRefresh()
  const count = privateListsIn(all).length
  const found = privateListsIn(all, search)

  async function remove({ name, title }: ListRecord): Promise<void> {
    await removeList(name)
    await refresh()
    toast(`Removed ${title}.`)
  }

  return (
    <div className="grid grid-cols-1 gap-3">
      {(count > listsInView || search) && (
        <TextField
          hideLabel
          label="Search private lists"
          type="search"
          placeholder={`Search ${count} lists...`}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      <ul className="divide-y rounded-lg border">
        {found.map((list) => (
          <li key={list.name} className="flex items-center gap-3 py-2 pr-2 pl-3.5">
            <div className="min-w-0 flex-1 wrap-anywhere">
              <p className="font-medium">{list.title}</p>
              <p className="text-muted">
                {list.name} · TLP:{list.ceiling} · {plural(list.subscribers, 'member')}
              </p>
            </div>
            <IconButton icon={Pencil} label={`Edit ${list.title}`} onClick={() => setEditing(list)} />
            <IconButton icon={Trash2} label={`Remove ${list.title}`} onClick={() => setRemoving(list)} />
          </li>
        ))}
        {found.length === 0 && (
          <li className="px-3.5 py-6 text-center text-muted">
            {count > 0 ? 'No private list is found.' : 'There are none yet. A firm may keep one for each client.'}
          </li>
        )}
      </ul>
      {editing && <ListDialog list={editing} onClose={() => setEditing(null)} />}
      {removing && (
        <Confirm
          danger
          title="Remove this list?"
          action="Yes, Remove"
          onConfirm={() => remove(removing)}
          onClose={() => setRemoving(null)}
        >
          {removing.title} has {plural(removing.subscribers, 'member')}, who will keep any other list. This cannot be
          undone.
        </Confirm>
      )}
    </div>
  )
}
