import { privateAmong } from '../../../client/shared/admin/list-rules.ts'
import { isListName, type ListName, listNames, unknownListMessage } from '../../../client/shared/lists.ts'
import { newsletterMessages } from '../../../client/shared/newsletter.ts'
import type { ListMask, PrivateNames } from '../../../db/tables/columns.ts'
import { CipherError } from '../../errors.ts'

/** These are stored, so a list keeps its bit for ever. */
const bits: Record<ListName, number> = {
  general: 1,
  application_security: 2,
  devsecops: 4,
  offensive_security: 8,
  cloud_security: 16,
  advisory_services: 32,
}

/** Private lists have no bit, and are passed over. */
export function toMask(lists: readonly string[]): number {
  return lists.filter(isListName).reduce((mask, list) => mask | bits[list], 0)
}

export function fromMask(mask: number): ListName[] {
  return listNames.filter((list) => mask & bits[list])
}

/** Lists as a campaign, a confirmation and a consent event store them. */
export interface StoredLists {
  lists: ListMask
  private_lists: PrivateNames
}

export function toStored(names: readonly string[]): StoredLists {
  return { lists: toMask(names), private_lists: JSON.stringify(privateAmong(names)) }
}

/** A row from a database that was too damaged to be upgraded has no private lists. */
export function fromStored({ lists, private_lists = '[]' }: StoredLists): string[] {
  return [...fromMask(lists), ...(JSON.parse(private_lists) as string[])]
}

/** Checks a visitor's list names, of which there must be one. A private list is refused like one that does not exist. */
export function requirePublicLists(names: readonly string[]): ListName[] {
  const unknown = names.find((name) => !isListName(name))
  if (unknown !== undefined) throw new CipherError('invalid_input', unknownListMessage(unknown))
  if (names.length === 0) throw new CipherError('invalid_input', newsletterMessages.listRequired)
  return listNames.filter((list) => names.includes(list))
}
