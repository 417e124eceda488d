import { runServer } from '../../server/http/server.ts'
import { serverLogger } from '../../server/logger.ts'
import type { Invocation } from '../invocation.ts'
import { stopSignal } from '../stop-signal.ts'

export async function serve({ config, print, withContext }: Invocation): Promise<void> {
  const stop = stopSignal()
  const onListening = (): void => print({ url: config.baseUrl }, `Cipher is running at ${config.baseUrl}`)
  await withContext((context) => runServer(context, { stop, onListening }), { create: true, logger: serverLogger() })
}
