import type { Command } from 'commander'
import type { LazyAction } from '../action.ts'

export function describeLists(program: Command, lazyAction: LazyAction): void {
  const lists = program.command('lists').description('manage private lists, which only an admin fills')

  lists
    .command('create <name>')
    .description('add a private list')
    .requiredOption('--title <text>', 'what the back office calls it')
    .option('--tlp <ceiling>', 'the highest marking that it may be sent: green, amber or amber+strict', 'green')
    .action(lazyAction(async () => (await import('../commands/lists.ts')).create))

  lists
    .command('edit <name>')
    .description("change a private list's title or ceiling")
    .option('--title <text>', 'its new title')
    .option('--tlp <ceiling>', 'its new ceiling; a waiting campaign that is marked above it pauses')
    .action(lazyAction(async () => (await import('../commands/lists.ts')).edit))

  lists
    .command('list')
    .description('list the public and private lists, with their sizes')
    .action(lazyAction(async () => (await import('../commands/lists.ts')).list))

  lists
    .command('remove <name>')
    .description('remove a private list; its members keep their other lists')
    .option('--yes', 'do not ask first on a terminal')
    .action(lazyAction(async () => (await import('../commands/lists.ts')).remove))
}
