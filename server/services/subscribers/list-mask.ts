import { isListName, type ListName, listNames, unknownListMessage } from '../../../client/shared/lists.ts'
import { newsletterMessages } from '../../../client/shared/newsletter.ts'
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

export function toMask(lists: readonly ListName[]): number {
  return lists.reduce((mask, list) => mask | bits[list], 0)
}

export function fromMask(mask: number): ListName[] {
  return listNames.filter((list) => mask & bits[list])
}

/** Checks names that a person typed. There must be at least one. */
export function requireLists(names: readonly string[]): ListName[] {
  const unknown = names.find((name) => !isListName(name))
  if (unknown !== undefined) throw new CipherError('invalid_input', unknownListMessage(unknown))
  if (names.length === 0) throw new CipherError('invalid_input', newsletterMessages.listRequired)
  return listNames.filter((list) => names.includes(list))
}
