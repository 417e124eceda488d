import { dayIn, longDate } from '../../../client/shared/dates.ts'
import type { Context } from '../../context.ts'
import { briefingMail, briefingSubject } from '../../mail/templates/briefing.tsx'
import type { Content } from '../campaigns/content.ts'
import { checkSubject } from '../campaigns/subject.ts'
import { checkAge, checkDocument, checkRepeat } from './checks.ts'
import { storePictures } from './pictures.ts'
import { publishWithSend } from './publish.ts'
import type { ReadBriefing } from './read.ts'
import { findBriefingKey, storeBriefing } from './store.ts'

export interface BriefingOptions {
  subject?: string
  /** YYYY-MM-DD, in place of the document's own date. */
  date?: string
  /** In days. */
  maxAge?: number
}

export function briefingContent(
  { config, clock }: Pick<Context, 'config' | 'clock'>,
  document: ReadBriefing,
  options: BriefingOptions = {},
): Content {
  const briefing = { ...document.briefing, date: options.date ?? document.briefing.date }
  const today = dayIn(config.timeZone, clock.now())
  const briefingDate = briefing.date ?? today
  const subject = briefingSubject(briefing, checkSubject(options.subject))

  return {
    name: `Threat briefing, ${longDate(briefingDate)}`,
    subject,
    briefingDate,
    findKey: (context) => findBriefingKey(context, document),
    store: (context) => storeBriefing(context, { ...document, briefing }),
    storePictures: (context) => storePictures(context, document.pictures),
    check: async (context) => [
      ...checkDocument(document),
      ...checkAge(briefing.date, today, options.maxAge),
      ...(await checkRepeat(context, briefingDate, await findBriefingKey(context, document))),
    ],
    publish: publishWithSend,
    render: (audience) => briefingMail(config, briefing, { audience, subject }),
  }
}
