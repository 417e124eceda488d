import type { Command } from 'commander'
import type { LazyAction } from '../action.ts'

export function describeKev(program: Command, lazyAction: LazyAction): void {
  program
    .command('kev')
    .description("keep a copy of CISA's catalogue of known exploited vulnerabilities")
    .command('update [file|url]')
    .description("load its JSON (default: from CISA's address); a bad one leaves the old copy in place")
    .action(lazyAction(async () => (await import('../commands/kev.ts')).update))
}
