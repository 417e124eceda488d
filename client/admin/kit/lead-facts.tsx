import type { ReactNode } from 'react'
import { type Lead, leadFacts } from '../../shared/admin/leads.ts'

export function LeadFacts({ lead }: { lead: Lead | null }): ReactNode {
  if (!lead) return null
  return (
    <section aria-label="Came From">
      <h3 className="mb-2 font-medium">Came From</h3>
      <dl className="flex flex-wrap gap-x-8 gap-y-2.5">
        {leadFacts(lead).map(([label, value]) => (
          <div key={label} className="min-w-0">
            <dt className="text-xs text-muted">{label}</dt>
            <dd className="wrap-anywhere">
              <bdi>{value}</bdi>
            </dd>
          </div>
        ))}
      </dl>
    </section>
  )
}
