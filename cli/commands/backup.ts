import { plural } from '../../client/shared/plural.ts'
import { type BackupOptions, backUp } from '../../server/services/backup/backup.ts'
import type { Invocation } from '../invocation.ts'

export async function backup(
  { print, withContext }: Invocation,
  target: string,
  options: BackupOptions,
): Promise<void> {
  // An upgrade would need room in the data folder, whose disk may be full.
  const made = await withContext((context) => backUp(context, target, options), { upgrade: false })
  const removal = made.removed.length > 0 ? ` Removed ${plural(made.removed.length, 'older backup')}.` : ''
  print({ success: true, ...made }, `Wrote and checked ${made.file} (${plural(made.bytes, 'byte')}).${removal}`)
}
