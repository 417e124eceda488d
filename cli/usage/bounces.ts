import type { Command } from 'commander'
import type { LazyAction } from '../action.ts'
import { wholeNumber } from './values.ts'

export function describeBounces(program: Command, lazyAction: LazyAction): void {
  const bounces = program.command('bounces').description('act on bounces and complaints')

  bounces
    .command('ingest [paths...]')
    .description('read reports from files, folders or Maildirs (default: standard input)')
    .option('--dry-run', 'say what each message is, but change nothing')
    .action(lazyAction(async () => (await import('../commands/bounces.ts')).ingest))

  bounces
    .command('undo [email]')
    .description('mail an address again that was suppressed for bouncing')
    .option('--campaign <id>', 'every address that this campaign suppressed', wholeNumber)
    .action(lazyAction(async () => (await import('../commands/bounces.ts')).undo))

  bounces
    .command('confirm')
    .description('suppress the addresses of a campaign that paused because most were called dead, and go on with it')
    .requiredOption('--campaign <id>', "the campaign's id", wholeNumber)
    .action(lazyAction(async () => (await import('../commands/bounces.ts')).confirm))
}
