import { plural } from '../../client/shared/plural.ts'
import { type Restored, restoreBackup } from '../../server/services/backup/restore.ts'
import type { Invocation } from '../invocation.ts'
import { terminalLogger } from '../output.ts'

export async function restore({ config, installation, actor, print }: Invocation, file: string): Promise<void> {
  const restored = await restoreBackup(config, { file, actor, installation, logger: terminalLogger })
  for (const warning of restored.warnings) terminalLogger.warn(warning)
  print({ success: true, ...restored }, describe(restored))
}

function describe({ database, kept, carried, held }: Restored): string {
  const brought = [
    carried.opt_outs && plural(carried.opt_outs, 'opt-out'),
    carried.erasures && plural(carried.erasures, 'erasure'),
    carried.campaigns && `the progress of ${plural(carried.campaigns, 'campaign')}`,
    carried.access && `${plural(carried.access, 'change')} to tokens, accounts and roles`,
  ].filter(Boolean)
  const lines = [
    `Restored ${database}. Every admin is logged out, and has the password that they had in the backup.`,
    kept && `The replaced database is kept in ${kept}.`,
    brought.length > 0 && `Carried over from it: ${brought.join(', ')}.`,
    ...held.campaigns.map((id) => `Campaign ${id} is held. Run "cipher campaigns resume ${id}", or cancel it.`),
    held.single_mails > 0 && `Held ${plural(held.single_mails, 'mail')} outside any campaign. See "cipher held-mail".`,
    'The drop folder holds any briefing for today or earlier that has no campaign, since it may already have gone out.',
  ]
  return lines.filter(Boolean).join('\n')
}
