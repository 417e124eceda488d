import { type Command, Option } from 'commander'
import type { LazyAction } from '../action.ts'
import { withSendOptions } from './sending.ts'
import { calendarDay, wholeNumber } from './values.ts'

export function describeCti(program: Command, lazyAction: LazyAction): void {
  const cti = program.command('cti').description('read and mail threat briefings written in Word')

  withSendOptions(
    cti
      .command('send <file|folder>')
      .description('mail a briefing, or the newest in a drop folder; running it again is always safe'),
  )
    .option('--date <YYYY-MM-DD>', "the briefing's date, in place of the document's", calendarDay)
    .option('--max-age <days>', 'hold a briefing that is older than this, in the future or undated', wholeNumber)
    .option('--expect-today', 'hold if there is no briefing for today')
    .option(
      '--remember-layout',
      'send this file whatever its layout, and accept later ones with much the same headings',
    )
    .addOption(new Option('--publish', "also show it in the site's public archive").conflicts('test'))
    .action(lazyAction(async () => (await import('../commands/cti-send.ts')).send))

  cti
    .command('layouts')
    .description('list the remembered layouts')
    .option('--forget <id>', 'hold files with this layout again', wholeNumber)
    .action(lazyAction(async () => (await import('../commands/cti-layouts.ts')).layouts))

  cti
    .command('parse <file>')
    .description('summarise a briefing; with --json, print all of it')
    .action(lazyAction(async () => (await import('../commands/cti.ts')).parse))

  cti
    .command('preview <file>')
    .description("print the mail's HTML")
    .action(lazyAction(async () => (await import('../commands/cti.ts')).preview))

  cti
    .command('template <file>')
    .description('write a sample briefing dated today')
    .action(lazyAction(async () => (await import('../commands/cti.ts')).template))
}
