import { type Command, Option } from 'commander'
import { briefingKinds } from '../../client/shared/briefing.ts'
import { allowableChecks } from '../../client/shared/campaign.ts'
import type { LazyAction } from '../action.ts'
import { approvalOption, withSendOptions } from './sending.ts'
import { calendarDay, commaSeparated, wholeNumber } from './values.ts'

export function describeCti(program: Command, lazyAction: LazyAction): void {
  const cti = program.command('cti').description('read and mail threat briefings written in Word or Markdown')

  withSendOptions(
    cti
      .command('send <file|folder>')
      .description('mail a briefing, or the newest in a drop folder; running it again is always safe'),
  )
    .addOption(dateOption())
    .addOption(kindOption())
    .option('--max-age <days>', 'hold a briefing that is older than this, in the future or undated', wholeNumber)
    .option('--expect-today', 'hold if there is no briefing for today')
    .option(
      '--remember-layout',
      'send this file whatever its layout, and accept later ones with much the same headings',
    )
    .addOption(new Option('--publish', "also show it in the site's public archive").conflicts('test'))
    .action(lazyAction(async () => (await import('../commands/cti-send.ts')).send))

  withSendOptions(
    cti
      .command('digest')
      .description("mail weekly readers the week's daily briefings; running it again is always safe"),
  )
    .option('--date <YYYY-MM-DD>', 'the last of its seven days (default: today)', calendarDay)
    .action(lazyAction(async () => (await import('../commands/cti-digest.ts')).digest))

  cti
    .command('correct')
    .description("replace a campaign's briefing, for those still waiting and on the site")
    .argument('<id>', 'the campaign', wholeNumber)
    .argument('<file>', 'the corrected briefing')
    .option('--note <text>', 'what changed; needed once anyone has had the briefing')
    .option('--notify', 'also mail the correction to those who had an earlier text')
    .addOption(dateOption())
    .option('--subject <text>', "the subject, in place of the campaign's")
    .option('--allow <check,…>', `correct it although these checks fail: ${allowableChecks.join(', ')}`, commaSeparated)
    .option('--dry-run', 'make every check and say what would happen, but change nothing')
    .addOption(approvalOption())
    .option('--yes', 'do not ask before notifying')
    .action(lazyAction(async () => (await import('../commands/cti-correct.ts')).correct))

  cti
    .command('draft <file>')
    .description('save a briefing for the back office, and print its address')
    .action(lazyAction(async () => (await import('../commands/cti-draft.ts')).draft))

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
    .command('indicators <file>')
    .description("print a briefing's indicators with their real values, and say what was left out")
    .addOption(new Option('--format <format>', 'CSV, or a STIX 2.1 bundle').choices(['csv', 'stix']).default('csv'))
    .action(lazyAction(async () => (await import('../commands/cti-indicators.ts')).indicators))

  cti
    .command('preview <file>')
    .description("print the mail's HTML")
    .addOption(dateOption())
    .addOption(kindOption())
    .option('--publish', 'as it is sent with --publish, which adds the box of downloads')
    .action(lazyAction(async () => (await import('../commands/cti.ts')).preview))

  cti
    .command('template <file>')
    .description('write a sample briefing dated today')
    .action(lazyAction(async () => (await import('../commands/cti.ts')).template))
}

function dateOption(): Option {
  return new Option('--date <YYYY-MM-DD>', "the briefing's date, in place of the document's").argParser(calendarDay)
}

function kindOption(): Option {
  return new Option('--kind <kind>', 'what it is, if not the daily briefing').choices(briefingKinds)
}
