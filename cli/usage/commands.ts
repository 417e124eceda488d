import type { Command } from 'commander'
import type { Lazily } from '../action.ts'

export function describeCommands(program: Command, lazily: Lazily): void {
  program
    .command('serve')
    .description('serve the site and send queued mail')
    .action(lazily(async () => (await import('../commands/serve.ts')).serve))
}
