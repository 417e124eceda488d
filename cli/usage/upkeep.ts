import { type Command, Option } from 'commander'
import type { LazyAction } from '../action.ts'
import { wholeNumber } from './values.ts'

export function describeUpkeep(program: Command, lazyAction: LazyAction): void {
  program
    .command('backup')
    .description('write a checked copy of the database, even while the server runs')
    .argument('<file>', 'the file to write, or a folder that gets a dated one')
    .option('--keep <count>', 'in a folder, remove all but this many dated backups', wholeNumber)
    .option('--compress', 'compress it with gzip; a dated one ends in .db.gz')
    .action(lazyAction(async () => (await import('../commands/backup.ts')).backup))

  program
    .command('restore')
    .description('replace the database with a backup, keeping later opt-outs and sends')
    .argument('<file>', 'the backup, compressed or not')
    .action(lazyAction(async () => (await import('../commands/restore.ts')).restore))

  program
    .command('held-mail')
    .description('list the replies and confirmations that a restore held back')
    .option('--release', 'send them')
    .addOption(new Option('--discard', 'give them up').conflicts('release'))
    .action(lazyAction(async () => (await import('../commands/held-mail.ts')).heldMail))

  program
    .command('doctor')
    .description('check the installation, and say what to mend')
    .option('--dkim-selector <name>', 'the selector of the DKIM record to check, where the relay signs')
    .action(lazyAction(async () => (await import('../commands/doctor.ts')).doctor))
}
