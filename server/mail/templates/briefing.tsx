import type { ReactElement } from 'react'
import { company } from '../../../client/content/company.ts'
import { usualBriefingSubject } from '../../../client/content/newsletter.ts'
import { type Briefing, type Tlp, topicsOf } from '../../../client/shared/briefing.ts'
import { displayDate } from '../../../client/shared/dates.ts'
import { mailPaths } from '../../../client/shared/paths.ts'
import type { Config } from '../../config.ts'
import type { Message } from '../message.ts'
import type { PictureUrl } from './parts/blocks.tsx'
import { Sections } from './parts/briefing-sections.tsx'
import { Heading } from './parts/frame.tsx'
import { type NewsletterOptions, newsletterMail } from './parts/newsletter.tsx'
import { mono } from './parts/styles.ts'

/** The standard fixes these colours, on black. */
const tlpColours: Record<Tlp, string> = {
  CLEAR: '#ffffff',
  GREEN: '#33ff00',
  AMBER: '#ffc000',
  'AMBER+STRICT': '#ffc000',
  RED: '#ff2b2b',
}

export function briefingMail(
  config: Config,
  { title, date, tlp, sections }: Briefing,
  options: NewsletterOptions & { pictureUrl?: PictureUrl },
): Message {
  const pictureUrl = options.pictureUrl ?? ((name: string): string => config.baseUrl + mailPaths.picture(name))
  return newsletterMail(config, options, {
    preheader: topicsOf(sections).join(' · ') || `The day’s threat intelligence from ${company.name}.`,
    badge: tlp && <TlpLabel tlp={tlp} />,
    heading: <Heading kicker={date ? displayDate(date) : undefined} title={title?.trim() || 'Threat Briefing'} />,
    body: <Sections sections={sections} pictureUrl={pictureUrl} />,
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
