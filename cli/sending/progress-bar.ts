import { tally } from '../../client/shared/campaign.ts'
import type { Context } from '../../server/context.ts'
import { refreshAsItStarts } from '../../server/services/briefings/digest/refresh.ts'
import { deliverBatch } from '../../server/services/delivery/deliver-batch.ts'
import { type Batch, readProgress } from '../../server/services/queue/progress.ts'
import { terminalLogger } from '../output.ts'

const barWidth = 30
const redrawInterval = 250

/** Delivers a batch, with a progress bar on a terminal. Returns why mail is still waiting, if any is. */
export async function followWithBar(context: Context, batch: Batch, stop: AbortSignal): Promise<string | null> {
  // A slow relay may take minutes to answer, and the command would seem to have hung.
  stop.addEventListener('abort', () => terminalLogger.warn('Stopping, once the mail in flight is finished.'))
  const options = { stop, prepare: refreshAsItStarts }
  const terminal = process.stderr
  if (!terminal.isTTY) return deliverBatch(context, batch, options)

  let redrawAt = 0
  async function draw(): Promise<void> {
    if (performance.now() < redrawAt) return
    redrawAt = performance.now() + redrawInterval
    const progress = await readProgress(context, batch)
    const filled = Math.round(barWidth * (1 - progress.waiting / Math.max(1, progress.recipients)))
    const line = `${'█'.repeat(filled)}${'░'.repeat(barWidth - filled)} ${tally(progress)}`
    // The cursor goes back to the start, so that a warning overwrites the bar and does not trail it.
    terminal.write(`\x1b[K${line.slice(0, (terminal.columns || 80) - 1)}\r`)
  }
  try {
    return await deliverBatch(context, batch, { ...options, onTick: draw })
  } finally {
    terminal.write('\x1b[K')
  }
}
