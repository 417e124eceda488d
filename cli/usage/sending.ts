import { type Command, Option } from 'commander'
import { allowableChecks } from '../../client/shared/campaign.ts'
import { listNames } from '../../client/shared/lists.ts'
import { commaSeparated, wholeNumber } from './values.ts'

export interface SendOptions {
  lists?: string[]
  subject?: string
  at?: string
  test?: string[]
  dryRun?: boolean
  allow?: string[]
  resend?: number
  yes?: boolean
  publish?: boolean
  forApproval?: boolean
}

/** The options that every kind of send takes. */
export function withSendOptions(command: Command): Command {
  return command
    .option('--lists <a,b>', `the lists to mail: ${listNames.join(', ')}, or private ones`, commaSeparated)
    .option('--subject <text>', 'the subject, in place of the usual one')
    .option('--at <time>', 'start then: ISO 8601, in the configured zone unless it has an offset')
    .addOption(
      new Option('--test <a@x,b@y>', 'mail a marked test to these addresses only')
        .argParser(commaSeparated)
        .conflicts(['resend', 'at']),
    )
    .option('--dry-run', 'make every check and say what would happen, but change nothing')
    .option('--allow <check,…>', `send although these checks fail: ${allowableChecks.join(', ')}`, commaSeparated)
    .option('--resend <id>', "mail this campaign's content afresh, once", wholeNumber)
    .addOption(approvalOption().conflicts('test'))
    .option('--yes', 'do not ask first')
}

export function approvalOption(): Option {
  return new Option('--for-approval', 'hold it until a second person approves it in the back office')
}
