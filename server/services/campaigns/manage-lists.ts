import {
  type Ceiling,
  ceilings,
  faultOfListName,
  longestListTitle,
  type MailingList,
} from '../../../client/shared/admin/list-rules.ts'
import type { ListEdit, ListRecord, NewList } from '../../../client/shared/admin/lists.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { transact } from '../../transact.ts'
import { recordAudit } from '../audit.ts'
import { allLists, deleteList, insertList, noSuchList, updateList } from '../subscribers/mailing-lists.ts'
import { findRequestFor } from './approval/requests.ts'
import { countLists } from './audience.ts'
import { sharesReaders } from './lists.ts'

export async function listLists(context: Context): Promise<ListRecord[]> {
  const sizes = new Map(Object.entries(await countLists(context)))
  return (await allLists(context)).map((list) => ({ ...list, subscribers: sizes.get(list.name) ?? 0 }))
}

interface CheckedList {
  name: string
  title: string
  ceiling: Ceiling
}

export function checkList({ name, title: typedTitle, ceiling: typedCeiling = 'green' }: NewList): CheckedList {
  const fault = faultOfListName(name)
  if (fault) throw new CipherError('invalid_input', fault, { field: 'name' })
  const title = typedTitle.trim()
  if (title === '' || title.length > longestListTitle || /[\p{Cc}\p{Zl}\p{Zp}]/u.test(title)) {
    const message = `A list's title is one line of 1 to ${longestListTitle} characters.`
    throw new CipherError('invalid_input', message, { field: 'title' })
  }
  const ceiling = ceilings.find((level) => level === typedCeiling.toUpperCase().replace(/^TLP:/, ''))
  if (!ceiling) {
    const message = "A list's TLP ceiling is green, amber or amber+strict. TLP:RED goes to no list."
    throw new CipherError('invalid_input', message, { field: 'ceiling' })
  }
  return { name, title, ceiling }
}

export function createList(context: Context, actor: string, typed: NewList): Promise<ListRecord> {
  const list = checkList(typed)
  return transact(context, async (context) => {
    // An import reads "cloud-security" as cloud_security, so two names must differ by more than that.
    const plain = (name: string): string => name.replace(/[-_]/g, '')
    const taken = (await allLists(context)).find(({ name }) => plain(name) === plain(list.name))
    if (taken) throw new CipherError('conflict', `There is already a list called ${taken.name}.`, { field: 'name' })
    await insertList(context, list)
    await recordAudit(context, actor, 'lists.create', list)
    return { ...list, is_private: true, subscribers: 0 }
  })
}

/** A campaign whose marking is above a lowered ceiling is paused by the sender. */
export function editList(context: Context, actor: string, name: string, edit: ListEdit): Promise<CheckedList> {
  return transact(context, async (context) => {
    const before = await requirePrivateList(context, name, 'changed')
    if (edit.title === undefined && edit.ceiling === undefined) {
      throw new CipherError('invalid_input', 'Give a new title, a new TLP ceiling or both.')
    }
    const list = checkList({ name, title: edit.title ?? before.title, ceiling: edit.ceiling ?? before.ceiling })
    if (list.title === before.title && list.ceiling === before.ceiling) return list
    await updateList(context, list)
    await recordAudit(context, actor, 'lists.edit', { ...list, previous_ceiling: before.ceiling })
    return list
  })
}

/** Its members stay subscribers, on their other lists. Returns how many it had. */
export function removeList(context: Context, actor: string, name: string): Promise<number> {
  return transact(context, async (context) => {
    await requireRemovable(context, name)
    const members = await deleteList(context, name)
    await recordAudit(context, actor, 'lists.remove', { name, members })
    return members
  })
}

async function requirePrivateList(context: Context, name: string, verb: string): Promise<MailingList> {
  const known = await allLists(context)
  const list = known.find((list) => list.name === name)
  if (!list) throw new CipherError('not_found', noSuchList(known, name))
  if (!list.is_private) throw new CipherError('conflict', `${name} is a public list, and cannot be ${verb}.`)
  return list
}

export async function requireRemovable(context: Context, name: string): Promise<MailingList> {
  const list = await requirePrivateList(context, name, 'removed')
  const waiting = await context.db
    .selectFrom('campaigns')
    .select(['id', 'status'])
    .where('status', 'not in', ['sent', 'cancelled'])
    .where(sharesReaders([name]))
    .executeTakeFirst()
  if (waiting) {
    const message = `Campaign ${waiting.id} (${waiting.status}) still needs ${name}. Let it finish, or cancel it first.`
    throw new CipherError('conflict', message, { campaign_id: waiting.id })
  }
  const request = await findRequestFor(context, name)
  if (request) {
    const message = `A request for approval of campaign ${request.campaign_id} still needs ${name}. Decide it first.`
    throw new CipherError('conflict', message, { campaign_id: request.campaign_id })
  }
  return list
}
