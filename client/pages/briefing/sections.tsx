import type { ReactNode } from 'react'
import { each } from '../../components/each.ts'
import { RichBlock, Spans } from '../../components/reading/rich-text.tsx'
import type { OutlineEntry } from '../../components/reading/sections.ts'
import { anchorOf, type Group, numberedTitle, plainText, type Section } from '../../shared/briefing.ts'
import { displayDate } from '../../shared/dates.ts'

export function outlineOf(sections: Section[]): OutlineEntry[] {
  return sections.flatMap(({ title, number, groups }, at): OutlineEntry[] => [
    ...(title ? [{ id: anchorOf(at), label: plainText(numberedTitle({ title, number })), level: 1 } as const] : []),
    ...groups.flatMap((group, place): OutlineEntry[] =>
      group.title ? [{ id: anchorOf(at, place), label: plainText(numberedTitle(group)), level: title ? 2 : 1 }] : [],
    ),
  ])
}

export function Sections({ sections }: { sections: Section[] }): ReactNode {
  return each(sections, ({ title, number, groups, isSmallPrint }, at) => (
    <div className={`prose wrap-break-word ${isSmallPrint ? 'mt-10 text-sm! text-muted' : 'not-first:mt-16'}`}>
      {title && (
        <h2 id={anchorOf(at)} tabIndex={-1} dir="auto">
          <Spans spans={numberedTitle({ title, number })} />
        </h2>
      )}
      {each(groups, (group, place) => (
        <Part group={group} id={anchorOf(at, place)} Heading={title ? 'h3' : 'h2'} />
      ))}
    </div>
  ))
}

function Part({ group, id, Heading }: { group: Group; id: string; Heading: 'h2' | 'h3' }): ReactNode {
  return (
    <>
      {group.title && (
        <Heading id={id} tabIndex={-1} dir="auto">
          <Spans spans={numberedTitle(group)} />
        </Heading>
      )}
      {group.date && <p className="mt-1! -mb-3 text-sm text-muted">{displayDate(group.date)}</p>}
      {each(group.blocks, (block) => (
        <RichBlock block={block} headingLevel={group.title && Heading === 'h3' ? 4 : 3} />
      ))}
    </>
  )
}
