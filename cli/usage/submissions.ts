import { type Command, Option } from 'commander'
import { submissionStatuses } from '../../client/shared/admin/submission-rules.ts'
import type { LazyAction } from '../action.ts'
import { calendarDay } from './values.ts'

export function describeSubmissions(program: Command, lazyAction: LazyAction): void {
  program
    .command('submissions')
    .description("read the contact form's messages")
    .command('export')
    .description('print submissions as CSV, newest first')
    .addOption(new Option('--status <status>', 'only those with this status').choices(['all', ...submissionStatuses]))
    .option('--search <text>', 'only those whose name, address or message holds this text')
    .option('--from <date>', 'only those from this day on (YYYY-MM-DD)', calendarDay)
    .option('--to <date>', 'only those up to the end of this day', calendarDay)
    .option('--out <file>', 'write to this file')
    .action(lazyAction(async () => (await import('../commands/submissions.ts')).exportMatching))
}
