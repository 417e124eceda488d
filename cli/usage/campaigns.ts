import type { Command } from 'commander'
import type { LazyAction } from '../action.ts'
import { wholeNumber } from './values.ts'

type CampaignCommand = Exclude<keyof typeof import('../commands/campaigns.ts'), 'list'>

export function describeCampaigns(program: Command, lazyAction: LazyAction): void {
  const campaigns = program.command('campaigns').description('watch and steer sends')

  campaigns
    .command('list')
    .description('list the campaigns, newest first')
    .action(lazyAction(async () => (await import('../commands/campaigns.ts')).list))

  const withId = (name: CampaignCommand, description: string): Command =>
    campaigns
      .command(name)
      .description(description)
      .argument('<id>', "the campaign's id", wholeNumber)
      .action(lazyAction(async () => (await import('../commands/campaigns.ts'))[name]))

  withId('stats', 'show its counts, and who failed and why')
  withId('pause', 'stop after the mail in flight')
  withId('resume', 'go on with a paused or interrupted campaign')
  withId('cancel', 'skip all that has not been sent')
  withId('retry', 'try the failed mails again').option('--unknown', 'also those that may already have arrived')
  withId('publish', "show its briefing in the site's public archive")
  withId('unpublish', 'take its briefing out of the archive')
}
