import type { ReactElement } from 'react'
import { company } from '../../../client/content/company.ts'
import { usualBriefingSubject } from '../../../client/content/newsletter.ts'
import { type Briefing, type CorrectionNote, type Tlp, teaserOf, titleOf } from '../../../client/shared/briefing.ts'
import { displayDate } from '../../../client/shared/dates.ts'
import { shownBox } from '../../../client/shared/patch-first.ts'
import { mailPaths } from '../../../client/shared/paths.ts'
import type { Config } from '../../config.ts'
import type { Message } from '../message.ts'
import type { PictureUrl } from './parts/blocks.tsx'
import { Sections } from './parts/briefing-sections.tsx'
import { Corrections } from './parts/corrections.tsx'
import { Heading } from './parts/frame.tsx'
import { type NewsletterOptions, newsletterMail } from './parts/newsletter.tsx'
import { PatchFirstBox } from './parts/patch-first.tsx'
import { mono } from './parts/styles.ts'

/** The standard fixes these colours, on black. */
const tlpColours: Record<Tlp, string> = {
  CLEAR: '#ffffff',
  GREEN: '#33ff00',
  AMBER: '#ffc000',
  'AMBER+STRICT': '#ffc000',
  RED: '#ff2b2b',
}

interface BriefingMailOptions extends NewsletterOptions {
  pictureUrl?: PictureUrl
  /** Newest first. They stand above the text. */
  corrections?: CorrectionNote[]
}

export function briefingMail(config: Config, briefing: Briefing, options: BriefingMailOptions): Message {
  const { kind, date, tlp, sections } = briefing
  const { corrections = [], pictureUrl = (name: string): string => config.baseUrl + mailPaths.picture(name) } = options
  const box = shownBox(briefing.patch_first)
  const kicker = [kind === 'weekly' && 'Weekly review', date && displayDate(date)].filter(Boolean).join(' · ')
  return newsletterMail(config, options, {
    preheader:
      corrections[0]?.note ?? (teaserOf(briefing).join(' · ') || `The day’s threat intelligence from ${company.name}.`),
    badge: tlp && <TlpLabel tlp={tlp} />,
    alarm: kind === 'alert' ? 'Security alert' : undefined,
    heading: <Heading kicker={kicker} title={titleOf(briefing)} />,
    body: (
      <>
        <Corrections corrections={corrections} />
        {box && <PatchFirstBox box={box} />}
        <Sections sections={sections} pictureUrl={pictureUrl} />
      </>
    ),
  })
}

export function briefingSubject({ date, tlp }: Pick<Briefing, 'date' | 'tlp'>, chosen?: string): string {
  const subject = chosen?.trim() || usualBriefingSubject(date && displayDate(date))
  if (!tlp || tlp === 'CLEAR') return subject
  const label = `TLP:${tlp}`
  const present: string[] = subject.toUpperCase().match(/TLP:[A-Z+]+/g) ?? []
  return present.includes(label) ? subject : `${label} ${subject}`
}

function TlpLabel({ tlp }: { tlp: Tlp }): ReactElement {
  const colour = tlpColours[tlp]
  const box = { padding: '4px 8px', border: `1px solid ${colour}`, borderRadius: 4, background: '#000000' }
  return <b style={{ ...box, fontFamily: mono, fontSize: 16, color: colour, whiteSpace: 'nowrap' }}>TLP:{tlp}</b>
}
