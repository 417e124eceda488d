import { readdir, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { day } from '../../../../client/shared/durations.ts'
import type { Config } from '../../../config.ts'
import type { Context } from '../../../context.ts'

/** A poll passes over any file that is older. */
export const recentFor = 7 * day

export function readingsFolder({ dataDir }: Config): string {
  return join(dataDir, 'readings')
}

/**
 * Upkeep. A reading may hold a restricted text, and no poll removes that of a folder which is gone or has lost its cron
 * line, or the partial file of a poll that was killed. By this age it is of no use to any.
 */
export async function removeStaleReadings({ config, clock }: Context): Promise<void> {
  const folder = readingsFolder(config)
  for (const name of await readdir(folder).catch(() => [])) {
    const changedAt = (await stat(join(folder, name)).catch(() => null))?.mtimeMs
    if (changedAt && changedAt < clock.now() - recentFor) await rm(join(folder, name), { force: true })
  }
}
