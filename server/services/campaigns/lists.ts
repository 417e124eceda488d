import { type Expression, type SqlBool, sql } from 'kysely'
import { inListOrder } from '../../../client/shared/admin/list-rules.ts'
import { fromStored, toStored } from '../subscribers/list-mask.ts'
import type { Campaign } from './status.ts'

// A campaign stores each set of lists in two columns: a mask of the public ones, and the names of the private ones.

type Enrolment = Pick<Campaign, 'lists_to_enrol' | 'private_lists_to_enrol'>

/** The name of every list that any of these campaigns goes to. `describeLists` adds their ceilings. */
export function listsOf(...campaigns: Pick<Campaign, 'lists' | 'private_lists'>[]): string[] {
  return inListOrder(campaigns.flatMap(fromStored))
}

export function listsToEnrol({ lists_to_enrol, private_lists_to_enrol }: Enrolment): string[] {
  return fromStored({ lists: lists_to_enrol, private_lists: private_lists_to_enrol })
}

export function toEnrol(names: readonly string[]): Enrolment {
  const { lists, private_lists } = toStored(names)
  return { lists_to_enrol: lists, private_lists_to_enrol: private_lists }
}

/** Whether a row of `campaigns` has lists whose members are not all queued yet. */
export const isEnrolling = sql<SqlBool>`(lists_to_enrol != 0 or private_lists_to_enrol != '[]')`

/** Whether a row of `campaigns` goes to one of these lists. The public lists count as one, since they share readers. */
export function sharesReaders(names: readonly string[]): Expression<SqlBool> {
  const { lists, private_lists } = toStored(names)
  return sql`((campaigns.lists != 0 and ${lists} != 0) or exists (
    select 1 from json_each(campaigns.private_lists) where value in (select value from json_each(${private_lists}))
  ))`
}
