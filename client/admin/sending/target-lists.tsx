import { useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import type { ListSizes } from '../../shared/admin/campaigns.ts'
import { toggleList } from '../../shared/admin/list-rules.ts'
import type { Cadence } from '../../shared/cadence.ts'
import { formatCount } from '../../shared/format-count.ts'
import { listDetails, listNames } from '../../shared/lists.ts'
import { get } from '../kit/api.ts'
import { Checkbox } from '../kit/fields.tsx'
import { PrivateListPicker } from '../kit/private-list-picker.tsx'

interface TargetListsProps {
  lists: string[]
  /** Only these readers of the public lists count. No digest goes to a private list. */
  cadence?: Cadence
  onChange(lists: string[]): void
}

export function TargetLists({ lists, cadence, onChange }: TargetListsProps): ReactNode {
  const { data: sizes } = useQuery({
    queryKey: ['list-sizes', cadence],
    queryFn: async () => (await get<{ lists: ListSizes }>('/campaigns/lists', { cadence })).lists,
  })

  return (
    <fieldset className="@container min-w-0">
      <legend className="field-label">
        Target lists <span className="font-normal text-muted">({lists.length} selected)</span>
      </legend>
      <div className="grid grid-cols-1 gap-2 @md:grid-cols-2">
        {listNames.map((list) => (
          <Checkbox
            key={list}
            checked={lists.includes(list)}
            onChange={() => onChange(toggleList(lists, list))}
            className="rounded-md border px-3 py-2 hover:bg-raised has-checked:border-accent/50 has-checked:bg-accent/5"
          >
            <span className="flex justify-between gap-2">
              {listDetails[list].title}{' '}
              {sizes && (
                <span className="text-muted tabular-nums">
                  {formatCount(sizes[list] ?? 0)}
                  <span className="sr-only"> subscribed</span>
                </span>
              )}
            </span>
          </Checkbox>
        ))}
      </div>
      {cadence !== 'weekly' && <PrivateListPicker offersTickAll lists={lists} onChange={onChange} />}
    </fieldset>
  )
}
