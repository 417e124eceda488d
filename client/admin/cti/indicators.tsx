import type { ReactNode } from 'react'
import { indicatorLabels, type LeftOut } from '../../shared/indicators.ts'
import { plural } from '../../shared/plural.ts'
import { Badge } from '../kit/badge.tsx'
import { Checkbox } from '../kit/fields.tsx'
import { Card } from '../kit/layout.tsx'
import { IndicatorDownloads } from '../sending/indicator-downloads.tsx'
import type { Editing } from './use-draft.ts'

/** What readers' tools will get. It is only there for a text that has an indicator, or something like one. */
export function Indicators({ editing: { draft, fields, state, change } }: { editing: Editing }): ReactNode {
  const { found, left_out } = draft.indicators
  if (found.length + left_out.length === 0) return null
  const unticked = fields.unticked ?? draft.indicators.unticked
  const count = found.filter(({ value }) => !unticked.includes(value)).length
  const tick = (value: string, isTicked: boolean): void =>
    change({ unticked: isTicked ? unticked.filter((other) => other !== value) : [...unticked, value] })

  return (
    <Card
      title="Indicators"
      description={
        found.length === 0
          ? 'None was found.'
          : `${count} of ${plural(found.length, 'indicator')} ticked. Readers may block what is ticked; the rest stays in the text, but out of the files.`
      }
      actions={found.length > 0 && <IndicatorDownloads path={`/cti/drafts/${draft.id}`} disabled={state !== 'saved'} />}
      flush
    >
      <ul className="max-h-112 divide-y overflow-y-auto empty:hidden">
        {found.map(({ type, value, context, was_live }) => (
          <li key={value}>
            <Checkbox
              className="px-4 py-2.5"
              checked={!unticked.includes(value)}
              onChange={({ target }) => tick(value, target.checked)}
            >
              <Described value={value} context={context}>
                <Badge>{indicatorLabels[type]}</Badge>
                {was_live && <Badge tone="warning">Was live</Badge>}
              </Described>
            </Checkbox>
          </li>
        ))}
      </ul>
      {left_out.length > 0 && <LeftOutList values={left_out} isAlone={found.length === 0} />}
    </Card>
  )
}

function LeftOutList({ values, isAlone }: { values: LeftOut[]; isAlone: boolean }): ReactNode {
  return (
    <details className={isAlone ? '' : 'border-t'}>
      <summary className="cursor-pointer px-4 py-3 font-medium">{values.length} left out</summary>
      <ul className="divide-y border-t">
        {values.map(({ value, reason, context }) => (
          <li key={value} className="px-4 py-2.5">
            <Described value={value} context={context}>
              <span className="text-warning">{reason}</span>
            </Described>
          </li>
        ))}
      </ul>
    </details>
  )
}

function Described({ value, context, children }: Omit<LeftOut, 'reason'> & { children: ReactNode }): ReactNode {
  return (
    <span className="grid gap-x-8 gap-y-1 lg:grid-cols-2">
      <span className="flex min-w-0 flex-wrap content-start items-center gap-x-2 gap-y-1">
        <code className="min-w-0 font-mono text-[0.8125rem] wrap-anywhere">{value}</code> {children}
      </span>{' '}
      <span dir="auto" className="text-muted wrap-anywhere">
        {context}
      </span>
    </span>
  )
}
