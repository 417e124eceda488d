import { Readable } from 'node:stream'
import type { FastifyReply } from 'fastify'
import { dayIn } from '../../client/shared/dates.ts'
import type { Context } from '../context.ts'
import { withByteOrderMark } from '../csv.ts'

/** Sends an export as `<name>-<today>.csv`. The next page is read only once the caller has taken the last. */
export function sendCsv(
  { config, clock }: Context,
  reply: FastifyReply,
  name: string,
  csv: AsyncIterable<string>,
): FastifyReply {
  return reply
    .type('text/csv; charset=utf-8')
    .header('content-disposition', `attachment; filename="${name}-${dayIn(config.timeZone, clock.now())}.csv"`)
    .send(Readable.from(withByteOrderMark(csv), { objectMode: false }))
}
