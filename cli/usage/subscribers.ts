import type { Command } from 'commander'
import type { Lazily } from '../action.ts'
import { commaSeparated } from './values.ts'

export function describeSubscribers(program: Command, lazily: Lazily): void {
  const subscribers = program.command('subscribers').description('move subscribers in and out')

  subscribers
    .command('import <file>')
    .description('add the addresses in a CSV file, and mail nobody')
    .option('--lists <a,b>', "the lists to join (default: the file's own, or general)", commaSeparated)
    .option('--dry-run', 'report what would happen, but change nothing')
    .action(lazily(async () => (await import('../commands/subscribers-import.ts')).importFile))

  subscribers
    .command('export')
    .description('print every subscriber as CSV')
    .option('--out <file>', 'write to this file')
    .action(lazily(async () => (await import('../commands/subscribers.ts')).exportAll))
}
