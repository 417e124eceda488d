import type { ReactElement } from 'react'
import { type Group, plainText, type Section } from '../../../../client/shared/briefing.ts'
import { longDate } from '../../../../client/shared/dates.ts'
import { lightPalette as light } from '../../../../client/shared/theme.ts'
import { Blocks, type PictureUrl, Title } from './blocks.tsx'
import { directionOf } from './direction.ts'
import { each } from './each.ts'
import { Spans } from './spans.tsx'
import { eyebrow, hairline, smallPrint } from './styles.ts'

export function Sections({ sections, pictureUrl }: { sections: Section[]; pictureUrl: PictureUrl }): ReactElement {
  return each(sections, ({ kind, title, groups }, position) => (
    <div style={position > 0 ? { marginTop: title ? 40 : 28 } : undefined}>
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
          {kind === 'headlines' && index > 0 && <Divider />}
          <GroupHeading group={group} isHeadline={kind === 'headlines'} />
          <Blocks blocks={group.blocks} pictureUrl={pictureUrl} />
        </>
      ))}
    </div>
  ))
}

function GroupHeading({ group: { title, date }, isHeadline }: { group: Group; isHeadline: boolean }): ReactElement {
  const margin = `${isHeadline ? 0 : 24}px 0 ${date ? 4 : 8}px`
  return (
    <>
      {title && <Title level="h3" spans={title} size={isHeadline ? 22 : 18} margin={margin} />}
      {date && (
        <p className="muted" style={{ margin: '0 0 10px', ...smallPrint }}>
          {displayDate(date)}
        </p>
      )}
    </>
  )
}

function Divider(): ReactElement {
  return <div className="rule" style={{ margin: '24px 0', borderTop: hairline }} />
}

/** A caller of the API may give a date in its own words, which is then shown as it is. */
export function displayDate(date: string): string {
  return /^\d{4}-\d\d-\d\d$/.test(date) && Date.parse(date) ? longDate(date) : date
}
