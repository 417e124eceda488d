import { usualBriefingSubject, usualWeeklySubject } from '../../../client/content/newsletter.ts'
import { type Briefing, titleOf, topicsOf } from '../../../client/shared/briefing.ts'
import { displayDate } from '../../../client/shared/dates.ts'
import { limits } from '../../../client/shared/limits.ts'
import { splitMarking } from '../../../client/shared/tlp.ts'
import type { Config } from '../../config.ts'
import { briefingSubject } from '../../mail/templates/briefing.tsx'
import { oneLine } from '../../one-line.ts'
import { checkSubject } from '../campaigns/subject.ts'
import { defangText } from '../indicators/defang.ts'
import { redateText } from './redate.ts'

/** The subject that was chosen, or else the usual one, behind any marking. */
export function subjectOf(config: Config, briefing: Briefing, chosen?: string): string {
  const typed = checkSubject(chosen)
  const subject = typed
    ? defangText(typed, briefing)
    : asSubject(defangText(usualSubjectOf(config, briefing), briefing))
  return briefingSubject(briefing, subject)
}

/** A campaign's subject once its briefing has changed. The usual one follows the text, and a chosen one the date. */
export function followingSubject(config: Config, subject: string, before: Briefing, after: Briefing): string {
  const { marking, rest } = splitMarking(subject)
  if (rest === splitMarking(subjectOf(config, before)).rest) return subjectOf(config, after)
  const kept = marking === after.tlp ? subject : rest
  return asSubject(redateText(kept, { from: before.date, to: after.date, order: config.dateOrder }))
}

function usualSubjectOf({ briefingSubject: template }: Config, briefing: Briefing): string {
  const title = titleOf(briefing)
  const date = briefing.date && displayDate(briefing.date)
  if (briefing.kind === 'alert') return title
  if (!template) return briefing.kind === 'weekly' ? usualWeeklySubject(date) : usualBriefingSubject(date)
  const values: Record<string, string> = {
    date: date ?? 'Today',
    title,
    headline: topicsOf(briefing.sections)[0] ?? title,
  }
  return template.replace(/\{(\w+)\}/g, (typed, name: string) => values[name] ?? typed)
}

/** A document's words as one line that is not too long. */
function asSubject(text: string): string {
  const line = oneLine(text)
  if (line.length <= limits.subjectLength) return line
  return `${line.slice(0, limits.subjectLength - 1).replace(/ \S*$|[\ud800-\udbff]$/, '')}…`
}
