import { BadgeCheck } from 'lucide-react'
import { lazy } from 'react'
import type { Tab } from '../kit/tab.ts'

export const tab: Tab = {
  name: 'approvals',
  label: 'Approvals',
  icon: BadgeCheck,
  needs: 'draft',
  Page: lazy(async () => ({ default: (await import('./page.tsx')).ApprovalsPage })),
  isListed: ({ approvals }) => approvals.is_used,
  count: ({ approvals }) => approvals.waiting,
}
