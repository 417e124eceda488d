import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { blankSection } from '../../../shared/admin/draft-rules.ts'
import type { Group, Section, SectionKind } from '../../../shared/briefing.ts'
import { Button } from '../../kit/button.tsx'
import { TextField } from '../../kit/fields.tsx'
import { blankGroup, blankParagraph } from './blanks.ts'
import { BlocksEditor } from './blocks-editor.tsx'
import { NumberField, renumberBy } from './numbers.tsx'
import { adding, type OnChange, type Part, Parts } from './parts.tsx'
import { RichField } from './rich-field.tsx'

/** What a group is called in each kind of section, and what its title is. */
const groupNames: Record<SectionKind, [noun: string, title: string]> = {
  headlines: ['story', 'Headline'],
  other_news: ['category', 'Category'],
  technical_intelligence: ['category', 'Category'],
  text: ['part', 'Subheading'],
}

export function SectionsEditor({
  sections,
  onChange,
}: {
  sections: Section[]
  onChange: OnChange<Section[]>
}): ReactNode {
  if (sections.length === 0) {
    return (
      <Button icon={Plus} className="m-2" onClick={() => onChange([blankSection], 'arranging')}>
        Add Text
      </Button>
    )
  }
  return (
    <Parts items={sections} className="grid grid-cols-1 gap-3" renumber={renumberBy('number')} onChange={onChange}>
      {(part) => <SectionEditor part={part} />}
    </Parts>
  )
}

function SectionEditor({ part }: { part: Part<Section> }): ReactNode {
  const { item: section, change } = part
  const { kind, title, number, groups, isSmallPrint } = section
  const [noun] = groupNames[kind]
  const addGroup = (at: number, group: Group): void =>
    change({ ...section, groups: renumberBy('number')(groups.toSpliced(at, 0, group), groups) }, 'arranging')
  const actions = [
    adding(noun, () => addGroup(groups.length, blankGroup(noun === 'category', groups.at(-1)))),
    ...(groups[0]?.title === null
      ? []
      : [adding('opening text', () => addGroup(0, { title: null, date: null, blocks: [blankParagraph] }))]),
    adding('section below', () => part.add({ ...blankSection, title: [], number })),
  ]
  const untitled = isSmallPrint
    ? 'Small print, with no heading'
    : part.index === 0
      ? 'Introduction, with no heading'
      : 'No heading'
  return (
    <div className={isSmallPrint ? 'text-muted' : undefined}>
      <div className="mb-1 flex items-baseline border-b pr-9">
        <NumberField value={number} onChange={(number) => change({ ...section, number })} />
        <RichField
          label={title?.length ? 'Section heading' : untitled}
          spans={title}
          className="flex-1 font-semibold tracking-wide text-tint"
          onChange={(title) => change({ ...section, title })}
        />
      </div>
      {part.menu('section', title ?? [{ text: untitled }], actions)}
      <Parts
        items={groups}
        className="grid grid-cols-1 gap-2"
        renumber={renumberBy('number')}
        onChange={(groups, cause) => change({ ...section, groups }, cause)}
      >
        {(group) => (
          <GroupEditor
            part={group}
            kind={kind}
            onEmptied={() => change({ ...section, groups: groups.toSpliced(group.index, 1) }, 'dropping')}
          />
        )}
      </Parts>
    </div>
  )
}

function GroupEditor({
  part,
  kind,
  onEmptied,
}: {
  part: Part<Group>
  kind: SectionKind
  onEmptied(): void
}): ReactNode {
  const { item: group, change } = part
  const { title, number, date, blocks } = group
  const [noun, label] = groupNames[kind]
  const actions = [
    adding(`${noun} below`, () => part.add(blankGroup(noun === 'category', group))),
    adding('paragraph', () => change({ ...group, blocks: [...blocks, blankParagraph] }, 'arranging')),
    ...(date === null ? [adding('date', () => change({ ...group, date: '' }, 'arranging'))] : []),
  ]
  return (
    <>
      {title && (
        <div className="flex items-baseline pr-9">
          <NumberField value={number} onChange={(number) => change({ ...group, number })} />
          <RichField
            label={label}
            spans={title}
            className="flex-1 font-semibold"
            onChange={(title) => change({ ...group, title })}
          />
          {part.menu(noun, title, actions)}
        </div>
      )}
      {date !== null && (
        <TextField
          type={/^(\d{4}-\d\d-\d\d)?$/.test(date) ? 'date' : 'text'}
          label={`Date of the ${noun}`}
          hideLabel
          max="9999-12-31"
          className="w-44 *:[input]:min-h-8 *:[input]:border-transparent *:[input]:bg-transparent *:[input]:px-2 *:[input]:py-0 *:[input]:text-muted"
          value={date}
          onChange={({ target }) => change({ ...group, date: target.value })}
        />
      )}
      <BlocksEditor
        blocks={blocks}
        onChange={(blocks, cause) => (title || blocks.length > 0 ? change({ ...group, blocks }, cause) : onEmptied())}
      />
    </>
  )
}
