import type { Hold } from '../../../client/shared/campaign.ts'
import { dayIn, longDate } from '../../../client/shared/dates.ts'
import type { Context } from '../../context.ts'
import { briefingMail, briefingSubject } from '../../mail/templates/briefing.tsx'
import type { Content } from '../campaigns/content.ts'
import { checkSubject } from '../campaigns/subject.ts'
import { checkSentBeforeUpgrade } from './before-upgrade.ts'
import { checkAge, checkDocument, checkRepeat } from './checks.ts'
import { storePictures } from './pictures.ts'
import { publishWithSend } from './publish.ts'
import type { ReadBriefing } from './read.ts'
import { checkLayout } from './remembered-layouts/check.ts'
import { rememberLayout, whyNotRemembered } from './remembered-layouts/store.ts'
import { findBriefingKey, storeBriefing } from './store.ts'

export interface BriefingOptions {
  subject?: string
  /** YYYY-MM-DD, in place of the document's own date. */
  date?: string
  /** In days. */
  maxAge?: number
  /** Send it whatever its layout, and let later files with that layout pass. */
  rememberLayout?: boolean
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
      ...(await checkLayout(context, document)),
      ...checkAge(briefing.date, today, options.maxAge),
      ...(await checkRepeats(context, document, briefingDate)),
    ],
    publish: publishWithSend,
    render: (audience) => briefingMail(config, briefing, { audience, subject }),
    ...(options.rememberLayout && remembering(document)),
  }
}

/** One hold at most, since one override answers it. */
async function checkRepeats(context: Context, document: ReadBriefing, date: string): Promise<Hold[]> {
  const key = await findBriefingKey(context, document)
  const sameDay = await checkRepeat(context, date, key)
  return sameDay.length > 0 || key !== null ? sameDay : checkSentBeforeUpgrade(context, document.briefing)
}

function remembering(document: ReadBriefing): Pick<Content, 'allowed' | 'warnings' | 'rememberLayout'> {
  const obstacle = whyNotRemembered(document)
  return {
    allowed: document.isPlainText ? [] : ['layout'],
    warnings: obstacle ? [`Its layout is not remembered, since ${obstacle}.`] : [],
    rememberLayout: (context, actor) => rememberLayout(context, document, actor),
  }
}
