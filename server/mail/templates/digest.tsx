import type { ReactElement, ReactNode } from 'react'
import { each } from '../../../client/components/each.ts'
import { type Digest, type DigestedBriefing, weekInWords } from '../../../client/shared/digest.ts'
import { directionOf } from '../../../client/shared/direction.ts'
import { plural } from '../../../client/shared/plural.ts'
import { lightPalette as light } from '../../../client/shared/theme.ts'
import type { Config } from '../../config.ts'
import type { Message } from '../message.ts'
import { sectionLabel } from './parts/briefing-sections.tsx'
import { Footnote } from './parts/elements.tsx'
import { Heading } from './parts/frame.tsx'
import { type NewsletterOptions, newsletterMail } from './parts/newsletter.tsx'
import { PatchFirstBox } from './parts/patch-first.tsx'
import { eyebrow, hairline } from './parts/styles.ts'

const dayFormat = new Intl.DateTimeFormat('en-US', { weekday: 'long', month: 'long', day: 'numeric', timeZone: 'UTC' })
const line = { margin: 0, padding: '10px 0', borderTop: hairline, fontSize: 17, lineHeight: '25px' }

export function digestMail(config: Config, digest: Digest, options: NewsletterOptions): Message {
  const { lastDay, briefings, box, posts } = digest
  const { baseUrl } = config
  return newsletterMail(config, options, {
    preheader: briefings.map(({ topics, title }) => topics[0]?.text ?? title).join(' · '),
    heading: (
      <Heading
        kicker={weekInWords(lastDay)}
        title="Weekly Digest"
        byline={`The headlines of ${plural(briefings.length, 'daily briefing')}`}
      />
    ),
    body: (
      <>
        {box && <PatchFirstBox box={box} />}
        <Part title="Headlines">
          {each(briefings, (briefing) => (
            <Day briefing={briefing} baseUrl={baseUrl} />
          ))}
        </Part>
        {posts.length > 0 && (
          <Part title="New on the blog">
            {each(posts, ({ title, excerpt, path }) => (
              <p dir={directionOf(title)} style={{ margin: '0 0 20px' }}>
                <Headline text={title} href={baseUrl + path} />
                <br />
                <span className="muted" style={{ fontSize: 15, color: light.muted }}>
                  {excerpt}
                </span>
              </p>
            ))}
          </Part>
        )}
        <Footnote>You get one digest a week. To get each briefing on its day, use Manage preferences below.</Footnote>
      </>
    ),
  })
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <>
      <h2 className="accent edge" style={sectionLabel}>
        {title}
      </h2>
      {children}
    </>
  )
}

function Day({ briefing, baseUrl }: { briefing: DigestedBriefing; baseUrl: string }): ReactElement {
  const { date, title, topics, path, isPublished } = briefing
  const hrefOf = (anchor: string): string | null => path && baseUrl + path + (isPublished && anchor ? `#${anchor}` : '')
  return (
    <div style={{ marginBottom: 24 }}>
      <h3 className="muted" style={{ margin: '0 0 8px', ...eyebrow, color: light.muted }}>
        {dayFormat.format(new Date(date))}
      </h3>
      {each(topics.length > 0 ? topics : [{ text: title, anchor: '' }], ({ text, anchor }) => (
        <p dir={directionOf(text)} className="rule" style={line}>
          <Headline text={text} href={hrefOf(anchor)} />
        </p>
      ))}
    </div>
  )
}

function Headline({ text, href }: { text: string; href: string | null }): ReactElement {
  if (!href) return <b>{text}</b>
  return (
    <a href={href} style={{ color: light.accent, fontWeight: 600, textDecoration: 'none' }}>
      {text}
    </a>
  )
}
