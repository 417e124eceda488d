import type { Context } from '../../context.ts'
import { findMissedDigest } from '../briefings/digest/missed.ts'
import { type Verdict, warning } from './finding.ts'

export async function checkDigest(context: Context): Promise<Verdict[]> {
  const missed = await findMissedDigest(context)
  return missed ? [warning(missed, 'Run "cipher cti digest", and have cron do so every week.')] : []
}
