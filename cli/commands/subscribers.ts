import { exportSubscribers } from '../../server/services/subscribers/export.ts'
import { writeCsv } from '../csv-output.ts'
import type { Invocation } from '../invocation.ts'

export function exportAll(invocation: Invocation, { out }: { out?: string }): Promise<void> {
  return invocation.withContext((context) => writeCsv(invocation, exportSubscribers(context, invocation.actor), out))
}
