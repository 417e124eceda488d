import { type Command, Option } from 'commander'
import type { LazyAction } from '../action.ts'
import { describeAdmin, describeTokens } from './admin.ts'
import { describeBlog } from './blog.ts'
import { describeBounces } from './bounces.ts'
import { describeCampaigns } from './campaigns.ts'
import { describeCti } from './cti.ts'
import { describeKev } from './kev.ts'
import { describeLists } from './lists.ts'
import { describeSubmissions } from './submissions.ts'
import { describeSubscribers } from './subscribers.ts'
import { describeUpkeep } from './upkeep.ts'
import { wholeNumber } from './values.ts'

export function describeCommands(program: Command, lazyAction: LazyAction): void {
  program
    .command('seed')
    .description('add demo rows, which are never mailed through a remote relay')
    .option('--subscribers <count>', 'how many demo subscribers there should be', wholeNumber, 25)
    .option('--submissions <count>', 'how many demo enquiries there should be', wholeNumber, 12)
    .addOption(new Option('--clear', 'remove the demo rows').conflicts(['subscribers', 'submissions']))
    .action(lazyAction(async () => (await import('../commands/seed.ts')).seed))

  const nouns = [
    describeCti,
    describeKev,
    describeBlog,
    describeCampaigns,
    describeSubscribers,
    describeLists,
    describeSubmissions,
    describeBounces,
    describeAdmin,
    describeTokens,
    describeUpkeep,
  ]
  for (const describe of nouns) describe(program, lazyAction)

  program
    .command('alerts')
    .description('show what needs an admin, such as a cap on mail that was hit')
    .option('--clear', 'forget them once shown')
    .action(lazyAction(async () => (await import('../commands/alerts.ts')).alerts))
}
