import { setImmediate, setTimeout } from 'node:timers/promises'
import type { Context } from './context.ts'
import { causeOf } from './errors.ts'

const sliceMs = 25
const restMs = 15

/**
 * Runs work in one transaction, or joins the one under way. The work must use the context that it is handed, since
 * the outer one would wait for ever, and must await nothing but the database, since it holds the only connection.
 */
export function transact<Result>(context: Context, work: (context: Context) => Promise<Result>): Promise<Result> {
  if (context.db.isTransaction) return work(context)
  return context.db.transaction().execute((db) => work({ ...context, db }))
}

/**
 * For a write that the answer does not depend on, such as counting a click. It is normally done when this returns. If
 * the database is locked, it waits on its own. If it fails, the log says `failure` and why.
 */
export async function writeInBackground(
  context: Context,
  failure: string,
  work: (context: Context) => Promise<unknown>,
): Promise<void> {
  const write = transact(context, work).catch((error: unknown) => context.logger.warn(`${failure}: ${causeOf(error)}.`))
  await Promise.race([write, setImmediate()])
}

/**
 * Repeats a small step until it reports that nothing is left, in short transactions with a rest between them.
 * The driver is synchronous and the file is shared, so one long write would freeze the site. Merely yielding is not
 * enough: a writer in another process polls for the lock, and needs a real gap to find it free.
 */
export async function writeInBulk(
  context: Context,
  step: (context: Context) => Promise<'more' | 'done'>,
): Promise<void> {
  for (;;) {
    const state = await transact(context, async (context) => {
      const deadline = performance.now() + sliceMs
      let state = await step(context)
      while (state === 'more' && performance.now() < deadline) state = await step(context)
      return state
    })
    if (state === 'done') return
    await setTimeout(restMs)
  }
}
