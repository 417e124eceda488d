import type { ReactElement } from 'react'
import { each } from '../../../../client/components/each.ts'
import { type Group, numberedTitle, plainText, type Section } from '../../../../client/shared/briefing.ts'
import { displayDate } from '../../../../client/shared/dates.ts'
import { directionOf } from '../../../../client/shared/direction.ts'
import { lightPalette as light } from '../../../../client/shared/theme.ts'
import { Blocks, type PictureUrl, Title } from './blocks.tsx'
import { Spans } from './spans.tsx'
import { eyebrow, hairline, mono, smallPrint } from './styles.ts'

const numberStyle = { font: `700 14px/20px ${mono}`, color: light.accent }

const ruled = { margin: '0 0 20px', paddingBottom: 8, borderBottom: `2px solid ${light.accent}` }
export const sectionLabel = { ...ruled, ...eyebrow, fontSize: 13, color: light.accent }
const sectionHeading = { ...ruled, fontSize: 24, lineHeight: '31px' }

export function Sections({ sections, pictureUrl }: { sections: Section[]; pictureUrl: PictureUrl }): ReactElement {
  // Above headlines a section's name is only a label. In a report it is the heading that readers look for.
  const isReport = sections.every(({ kind }) => kind === 'text')
  return each(sections, ({ kind, title, number, groups, isSmallPrint }, position) => (
    <div
      className={isSmallPrint ? 'muted' : undefined}
      style={{ ...(position > 0 && { marginTop: title ? 40 : 28 }), ...(isSmallPrint && smallPrint) }}
    >
      {title && (
        <h2
          dir={directionOf(plainText(title))}
          className={isReport && !isSmallPrint ? 'edge' : 'accent edge'}
          style={isReport && !isSmallPrint ? sectionHeading : sectionLabel}
        >
          <Spans spans={numberedTitle({ title, number })} />
        </h2>
      )}
      {each(groups, (group, index) => (
        <>
          {kind === 'headlines' && group.title ? (
            <StoryHeading group={group} earlier={groups.slice(0, index)} />
          ) : (
            <GroupHeading group={group} />
          )}
          <Blocks blocks={group.blocks} pictureUrl={pictureUrl} />
        </>
      ))}
    </div>
  ))
}

/** Stories are counted, unless the document numbers them itself. */
function StoryHeading({ group, earlier }: { group: Group; earlier: Group[] }): ReactElement {
  const title = group.title ?? []
  const count = String(earlier.filter(({ title }) => title).length + 1).padStart(2, '0')
  return (
    <>
      {earlier.length > 0 && (
        <hr className="rule" data-text="skip" style={{ margin: '24px 0', border: 0, borderTop: hairline }} />
      )}
      {!group.number && (
        <div dir={directionOf(plainText(title))} className="accent" data-text="skip" style={numberStyle}>
          {count}
        </div>
      )}
      <Title level="h3" spans={numberedTitle(group)} size={22} margin="2px 0 8px" />
      <Dateline date={group.date} />
    </>
  )
}

function GroupHeading({ group }: { group: Group }): ReactElement {
  return (
    <>
      {group.title && <Title level="h3" spans={numberedTitle(group)} size={18} margin="24px 0 8px" />}
      <Dateline date={group.date} />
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
