import type { ReactElement } from 'react'
import { each } from '../../../../client/components/each.ts'
import { type Group, plainText, type Section, type Span } from '../../../../client/shared/briefing.ts'
import { displayDate } from '../../../../client/shared/dates.ts'
import { directionOf } from '../../../../client/shared/direction.ts'
import { lightPalette as light } from '../../../../client/shared/theme.ts'
import { Blocks, type PictureUrl, Title } from './blocks.tsx'
import { Spans } from './spans.tsx'
import { eyebrow, hairline, mono, smallPrint } from './styles.ts'

const numberStyle = { font: `700 14px/20px ${mono}`, color: light.accent }

export function Sections({ sections, pictureUrl }: { sections: Section[]; pictureUrl: PictureUrl }): ReactElement {
  return each(sections, ({ kind, title, groups, isSmallPrint }, position) => (
    <div
      className={isSmallPrint ? 'muted' : undefined}
      style={{ ...(position > 0 && { marginTop: title ? 40 : 28 }), ...(isSmallPrint && smallPrint) }}
    >
      {title && (
        <h2
          dir={directionOf(plainText(title))}
          className="accent edge"
          style={{
            margin: '0 0 20px',
            paddingBottom: 8,
            borderBottom: `2px solid ${light.accent}`,
            ...eyebrow,
            fontSize: 13,
            color: light.accent,
          }}
        >
          <Spans spans={title} />
        </h2>
      )}
      {each(groups, (group, index) => (
        <>
          {kind === 'headlines' && group.title ? (
            <StoryHeading title={group.title} date={group.date} earlier={groups.slice(0, index)} />
          ) : (
            <GroupHeading group={group} />
          )}
          <Blocks blocks={group.blocks} pictureUrl={pictureUrl} />
        </>
      ))}
    </div>
  ))
}

function StoryHeading({
  title,
  date,
  earlier,
}: {
  title: Span[]
  date: string | null
  earlier: Group[]
}): ReactElement {
  const number = earlier.filter((group) => group.title).length + 1
  return (
    <>
      {earlier.length > 0 && (
        <hr className="rule" data-text="skip" style={{ margin: '24px 0', border: 0, borderTop: hairline }} />
      )}
      <div dir={directionOf(plainText(title))} className="accent" data-text="skip" style={numberStyle}>
        {String(number).padStart(2, '0')}
      </div>
      <Title level="h3" spans={title} size={22} margin="2px 0 8px" />
      <Dateline date={date} />
    </>
  )
}

function GroupHeading({ group: { title, date } }: { group: Group }): ReactElement {
  return (
    <>
      {title && <Title level="h3" spans={title} size={18} margin="24px 0 8px" />}
      <Dateline date={date} />
    </>
  )
}

function Dateline({ date }: { date: string | null }): ReactElement | null {
  if (!date) return null
  return (
    <p className="muted" style={{ margin: '0 0 8px', ...smallPrint }}>
      {displayDate(date)}
    </p>
  )
}
