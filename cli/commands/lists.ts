import { plural } from '../../client/shared/plural.ts'
import { CipherError } from '../../server/errors.ts'
import {
  checkList,
  createList,
  editList,
  listLists,
  removeList,
  requireRemovable,
} from '../../server/services/campaigns/manage-lists.ts'
import type { Invocation } from '../invocation.ts'
import { table } from '../output.ts'
import { askYesOrNo, hasTerminal } from '../question.ts'

export async function create(
  { actor, print, withContext }: Invocation,
  name: string,
  { title, tlp }: { title: string; tlp: string },
): Promise<void> {
  // Bad input is refused before a database is made.
  const checked = checkList({ name, title, ceiling: tlp })
  const list = await withContext((context) => createList(context, actor, checked), { create: true })
  print(
    { success: true, ...list },
    `Created the private list ${name}, for briefings up to TLP:${list.ceiling}. Fill it with "cipher subscribers add".`,
  )
}

export async function edit(
  { actor, print, withContext }: Invocation,
  name: string,
  { title, tlp }: { title?: string; tlp?: string },
): Promise<void> {
  const list = await withContext((context) => editList(context, actor, name, { title, ceiling: tlp }))
  print({ success: true, ...list }, `${name} is called "${list.title}", and takes briefings up to TLP:${list.ceiling}.`)
}

export async function list({ print, withContext }: Invocation): Promise<void> {
  const lists = await withContext(listLists)
  const rows = lists.map(({ name, is_private, ceiling, subscribers, title }) => [
    name,
    is_private ? 'private' : 'public',
    ceiling,
    subscribers,
    title,
  ])
  print(lists, table([['NAME', 'KIND', 'TLP', 'SUBSCRIBERS', 'TITLE'], ...rows]))
}

export async function remove(invocation: Invocation, name: string, { yes }: { yes?: boolean }): Promise<void> {
  const members = await invocation.withContext(async (context) => {
    const { title } = await requireRemovable(context, name)
    if (!yes && hasTerminal() && !(await askYesOrNo(`Remove ${name} (${title}), and forget who is on it?`))) {
      throw new CipherError('failed', 'Not confirmed, so nothing was removed.')
    }
    return removeList(context, invocation.actor, name)
  })
  invocation.print(
    { success: true, name, members },
    `Removed the list ${name}, which had ${plural(members, 'member')}.`,
  )
}
