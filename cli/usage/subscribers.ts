import type { Command } from 'commander'
import type { LazyAction } from '../action.ts'
import { commaSeparated } from './values.ts'

export function describeSubscribers(program: Command, lazyAction: LazyAction): void {
  const subscribers = program
    .command('subscribers')
    .description('move subscribers in and out, and answer privacy requests')

  subscribers
    .command('add <email>')
    .description('add one person to lists; someone who left is mailed a confirmation instead')
    .requiredOption('--lists <a,b>', 'the lists to join, public or private', commaSeparated)
    .requiredOption('--consent <text>', 'how they agreed, for the consent record')
    .action(lazyAction(async () => (await import('../commands/subscribers-add.ts')).add))

  subscribers
    .command('import <file>')
    .description('add the addresses in a CSV file (- for standard input), and mail nobody')
    .option('--lists <a,b>', "lists to join, besides the file's own (with neither: general)", commaSeparated)
    .option('--dry-run', 'report what would happen, but change nothing')
    .option('--all', 'list every row in the report, however many')
    .action(lazyAction(async () => (await import('../commands/subscribers-import.ts')).importFile))

  subscribers
    .command('export')
    .description('print every subscriber as CSV')
    .option('--out <file>', 'write to this file')
    .action(lazyAction(async () => (await import('../commands/subscribers.ts')).exportAll))

  subscribers
    .command('show <email>')
    .description('print all that is held about an address; --json is the copy to hand over')
    .action(lazyAction(async () => (await import('../commands/subscribers-privacy.ts')).show))

  subscribers
    .command('erase <email>')
    .description('erase an address for good, with its contact messages')
    .option('--yes', 'do not ask first on a terminal')
    .action(lazyAction(async () => (await import('../commands/subscribers-privacy.ts')).erase))
}
