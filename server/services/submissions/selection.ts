import { type RawBuilder, sql } from 'kysely'
import { type SortColumn, submissionStatuses } from '../../../client/shared/admin/submission-rules.ts'
import type { SubmissionFilter, SubmissionPage } from '../../../client/shared/admin/submissions.ts'
import { readNumbers } from '../../../db/numbers.ts'
import { startOfDay } from '../../calendar.ts'
import type { Context } from '../../context.ts'
import { searchSubmissions } from './search.ts'

type StatusCounts = SubmissionPage['status_counts']

/** The submissions that a filter picks. Its search has been run, once, for all the queries that follow. */
interface Selection {
  /** Of every status, also when the filter names one. */
  countByStatus(): Promise<StatusCounts>
  /** In the filter's order. */
  ids(range?: { offset: number; limit: number }): Promise<number[]>
}

/** The leading columns of the index `submissions_by_<column>`. */
const sortKeys: Record<SortColumn, string[]> = {
  submitted_at: ['submitted_at', 'id'],
  status: ['status', 'submitted_at', 'id'],
  email: ['email collate nocase', 'id'],
  name: ['name collate nocase', 'id'],
}

/** Up to this many matches are looked up one by one. More are picked out on a walk through an index. */
const fewMatches = 2000

export async function selectSubmissions(context: Context, filter: SubmissionFilter): Promise<Selection> {
  const { db, config } = context
  const search = filter.search?.trim()
  const matches = search ? await searchSubmissions(context, search) : null
  const isFew = matches !== null && matches.length <= fewMatches

  const conditions = [sql`true`]
  if (filter.date_from) conditions.push(sql`submitted_at >= ${startOfDay(config.timeZone, filter.date_from)}`)
  if (filter.date_to) conditions.push(sql`submitted_at < ${startOfDay(config.timeZone, filter.date_to, 1)}`)
  if (matches) conditions.push(isFew ? isListed(matches) : isMarked(matches))

  // The index is named, since the planner would rather use a filter's index and then sort most of the table.
  const rowsBy = (column: SortColumn): RawBuilder<unknown> =>
    sql`submissions ${sql.raw(isFew ? 'not indexed' : `indexed by submissions_by_${column}`)}
      where ${sql.join(conditions, sql` and `)}`

  return {
    async countByStatus() {
      const counts = { new: 0, read: 0, replied: 0, archived: 0 }
      // A query for each takes half as long as one that groups.
      for (const status of submissionStatuses) {
        const counted = sql<{ count: number }>`select count(*) as count from ${rowsBy('status')} and status = ${status}`
        counts[status] = (await counted.execute(db)).rows[0]?.count ?? 0
      }
      return counts
    },
    ids({ offset, limit } = { offset: 0, limit: -1 }) {
      const ofStatus = filter.status === 'all' ? sql`true` : sql`status = ${filter.status}`
      const direction = filter.sort_order === 'asc' ? 'asc' : 'desc'
      const order = sql.raw(sortKeys[filter.sort_by].map((key) => `${key} ${direction}`).join(', '))
      const sorted = sql`(
        select id as value from ${rowsBy(filter.sort_by)} and ${ofStatus}
        order by ${order} limit ${limit} offset ${offset}
      )`
      return readNumbers(db, sorted)
    },
  }
}

function isListed(ids: number[]): RawBuilder<unknown> {
  return sql`id in (select value from json_each(${JSON.stringify(ids)}))`
}

/** One byte for each id. With 100,000 matches, that is several times quicker than joining them to the table. */
function isMarked(ids: number[]): RawBuilder<unknown> {
  const marks = Buffer.alloc(ids.reduce((highest, id) => Math.max(highest, id)))
  for (const id of ids) marks[id - 1] = 1
  return sql`substr(${marks}, id, 1) = x'01'`
}
