import { inListOrder, type MailingList, publicLists } from '../../../client/shared/admin/list-rules.ts'
import { unknownListMessage } from '../../../client/shared/lists.ts'
import { newsletterMessages } from '../../../client/shared/newsletter.ts'
import type { Row } from '../../../db/tables.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'

/** The public lists, and then the private ones by name. */
export async function allLists({ db }: Context): Promise<MailingList[]> {
  const rows = await db.selectFrom('private_lists').select(['name', 'title', 'ceiling']).orderBy('name').execute()
  return [...publicLists, ...rows.map((row) => ({ ...row, is_private: true }))]
}

/** For names that were stored. A list that has been removed since is private and has no members, so any ceiling is safe. */
export async function describeLists(context: Context, names: readonly string[]): Promise<MailingList[]> {
  const known = new Map((await allLists(context)).map((list) => [list.name, list]))
  return inListOrder(names).map(
    (name) => known.get(name) ?? { name, title: name, is_private: true, ceiling: 'AMBER+STRICT' },
  )
}

/** Checks names that an admin gave, and returns them in order. There must be at least one. */
export async function requireLists(context: Context, names: readonly string[]): Promise<string[]> {
  return requireAmong(await allLists(context), names)
}

export function requireAmong(known: MailingList[], names: readonly string[]): string[] {
  const knownNames = new Set(known.map(({ name }) => name))
  const unknown = names.find((name) => !knownNames.has(name))
  if (unknown !== undefined) throw new CipherError('invalid_input', noSuchList(known, unknown), { field: 'lists' })
  if (names.length === 0) throw new CipherError('invalid_input', newsletterMessages.listRequired, { field: 'lists' })
  return inListOrder(names)
}

/** It names no private list, since an error may be mailed by cron or posted to a chat. */
export function noSuchList(known: MailingList[], name: string): string {
  const hint = known.some(({ is_private }) => is_private) ? ' "cipher lists list" shows the private ones.' : ''
  return unknownListMessage(name) + hint
}

type PrivateList = Omit<Row<'private_lists'>, 'created_at'>

export async function insertList({ db, clock }: Context, list: PrivateList): Promise<void> {
  await db
    .insertInto('private_lists')
    .values({ ...list, created_at: clock.now() })
    .execute()
}

export async function updateList({ db }: Context, { name, title, ceiling }: PrivateList): Promise<void> {
  await db.updateTable('private_lists').set({ title, ceiling }).where('name', '=', name).execute()
}

/** Returns how many members it had. */
export async function deleteList({ db }: Context, name: string): Promise<number> {
  const { count } = await db
    .selectFrom('list_members')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where((eb) => eb.and({ list: name, state: 'member' }))
    .executeTakeFirstOrThrow()
  await db.deleteFrom('private_lists').where('name', '=', name).execute()
  return count
}
