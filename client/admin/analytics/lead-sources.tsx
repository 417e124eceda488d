import type { ReactNode } from 'react'
import type { LeadCount, LeadSources } from '../../shared/admin/leads.ts'
import { formatCount } from '../../shared/format-count.ts'
import { Card } from '../kit/layout.tsx'
import { Table } from '../kit/table.tsx'
import { colours } from './colours.ts'

interface Breakdown {
  key: keyof LeadSources
  title: string
  description: string
  column: string
}

const breakdowns: Breakdown[] = [
  { key: 'landing_pages', title: 'Landing pages', description: 'The first page of the visit', column: 'Page' },
  {
    key: 'campaigns',
    title: 'Marketing campaigns',
    description: 'From the UTM values in the link',
    column: 'Campaign / source / medium',
  },
  { key: 'referrers', title: 'Referring sites', description: 'The site that linked to this one', column: 'Site' },
  { key: 'services', title: 'Services asked about', description: 'As chosen in the contact form', column: 'Service' },
]

/** A breakdown with nothing in it takes no room. */
export function LeadTables({ leads }: { leads: LeadSources }): ReactNode {
  const shown = breakdowns.filter(({ key }) => leads[key].length > 0)
  if (shown.length === 0) return null
  return (
    <div className="grid grid-cols-1 gap-5 md:grid-cols-2">
      {shown.map(({ key, title, description, column }) => (
        <Card key={key} title={title} description={description} flush>
          <Counts label={title} column={column} counts={leads[key]} hasSignUps={key !== 'services'} />
        </Card>
      ))}
    </div>
  )
}

interface CountsProps {
  label: string
  column: string
  counts: LeadCount[]
  hasSignUps: boolean
}

function Counts({ label, column, counts, hasSignUps }: CountsProps): ReactNode {
  const most = Math.max(1, ...counts.map(({ enquiries }) => enquiries))
  return (
    <Table label={label}>
      <thead>
        <tr>
          <th scope="col" className="w-full whitespace-normal">
            {column}
          </th>
          <th scope="col" className="text-right">
            Enquiries
          </th>
          {hasSignUps && (
            <th scope="col" className="text-right whitespace-nowrap">
              Sign-ups
            </th>
          )}
        </tr>
      </thead>
      <tbody className="tabular-nums">
        {counts.map(({ name, enquiries, sign_ups }) => (
          <tr key={name}>
            <th scope="row" className="font-normal wrap-anywhere normal-nums">
              <bdi>{name}</bdi>
              <svg aria-hidden="true" width="100%" height="4" className="mt-1.5">
                <rect width={`${(enquiries / most) * 100}%`} height="4" rx="2" fill={colours.blue} />
              </svg>
            </th>
            <td className="text-right">{formatCount(enquiries)}</td>
            {hasSignUps && <td className="text-right">{formatCount(sign_ups)}</td>}
          </tr>
        ))}
      </tbody>
    </Table>
  )
}
