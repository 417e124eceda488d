import type { Command } from 'commander'
import type { LazyAction } from '../action.ts'

export function describeBounces(program: Command, lazyAction: LazyAction): void {
  const bounces = program.command('bounces').description('act on bounces and complaints')

  bounces
    .command('ingest [paths...]')
    .description('read reports from files, folders or Maildirs (default: standard input)')
    .option('--dry-run', 'say what each message is, but change nothing')
    .action(lazyAction(async () => (await import('../commands/bounces.ts')).ingest))

  bounces
    .command('undo <email>')
    .description('mail an address again that was suppressed for bouncing')
    .action(lazyAction(async () => (await import('../commands/bounces.ts')).undo))
}
