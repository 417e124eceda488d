import { company } from '../../../client/content/company.ts'
import { usualBriefingSubject } from '../../../client/content/newsletter.ts'
import { type Briefing, type CorrectionNote, teaserOf, titleOf } from '../../../client/shared/briefing.ts'
import { displayDate } from '../../../client/shared/dates.ts'
import { tickedIndicators } from '../../../client/shared/indicators.ts'
import { shownBox } from '../../../client/shared/patch-first.ts'
import { mailPaths } from '../../../client/shared/paths.ts'
import { isRestricted, splitMarking } from '../../../client/shared/tlp.ts'
import type { Config } from '../../config.ts'
import type { Message } from '../message.ts'
import type { PictureUrl } from './parts/blocks.tsx'
import { Sections } from './parts/briefing-sections.tsx'
import { Corrections } from './parts/corrections.tsx'
import { DownloadLinks, type Downloads } from './parts/downloads.tsx'
import { Heading } from './parts/frame.tsx'
import { TlpLabel } from './parts/marking.tsx'
import { type NewsletterOptions, newsletterMail } from './parts/newsletter.tsx'
import { PatchFirstBox } from './parts/patch-first.tsx'

export interface BriefingMailOptions extends NewsletterOptions {
  pictureUrl?: PictureUrl
  /** Newest first. They stand above the text. */
  corrections?: CorrectionNote[]
  /** For a briefing that is published. */
  downloads?: Downloads
}

export function briefingMail(config: Config, briefing: Briefing, options: BriefingMailOptions): Message {
  const { kind, date, tlp, sections } = briefing
  const { corrections = [], pictureUrl = (name: string): string => config.baseUrl + mailPaths.picture(name) } = options
  const box = shownBox(briefing.patch_first)
  const indicatorCount = tickedIndicators(briefing).length
  const kicker = [kind === 'weekly' && 'Weekly review', date && displayDate(date)].filter(Boolean).join(' · ')
  return newsletterMail(config, options, {
    preheader:
      corrections[0]?.note ?? (teaserOf(briefing).join(' · ') || `The day’s threat intelligence from ${company.name}.`),
    ...(isRestricted(tlp) ? { marking: tlp } : { badge: tlp && <TlpLabel tlp={tlp} /> }),
    alarm: kind === 'alert' ? 'Security alert' : undefined,
    heading: <Heading kicker={kicker} title={titleOf(briefing)} />,
    body: (
      <>
        <Corrections corrections={corrections} />
        {box && <PatchFirstBox box={box} />}
        <Sections sections={sections} pictureUrl={pictureUrl} />
        {options.downloads && indicatorCount > 0 && <DownloadLinks {...options.downloads} count={indicatorCount} />}
      </>
    ),
  })
}

export function briefingSubject({ date, tlp }: Pick<Briefing, 'date' | 'tlp'>, chosen?: string): string {
  const subject = chosen?.trim() || usualBriefingSubject(date && displayDate(date))
  return isRestricted(tlp) && splitMarking(subject).marking !== tlp ? `TLP:${tlp} ${subject}` : subject
}
