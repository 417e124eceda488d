import type { Context } from '../../server/context.ts'
import { causeOf } from '../../server/errors.ts'
import { runServer } from '../../server/http/server.ts'
import { serverLogger } from '../../server/logger.ts'
import { offerSetupLink, setupInvitation } from '../../server/services/admins/setup.ts'
import type { Invocation } from '../invocation.ts'
import { stopSignal } from '../stop-signal.ts'

export async function serve({ config, print, withContext }: Invocation): Promise<void> {
  const stop = stopSignal()
  const run = (context: Context): Promise<void> =>
    runServer(context, {
      stop,
      async onListening() {
        const setupLink = await offerSetupLink(context).catch((error: unknown) => {
          context.logger.warn(`There is no admin yet, and no link to create one: ${causeOf(error)}.`)
          return null
        })
        const lines = [`Cipher is running at ${config.baseUrl}`, ...(setupLink ? [setupInvitation(setupLink)] : [])]
        print({ url: config.baseUrl, setup_url: setupLink }, lines.join('\n'))
      },
    })
  await withContext(run, { create: true, logger: serverLogger() })
}
