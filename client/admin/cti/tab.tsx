import { ShieldAlert } from 'lucide-react'
import { lazy } from 'react'
import type { Tab } from '../kit/tab.ts'

export const tab: Tab = {
  name: 'cti',
  label: 'CTI Briefings',
  icon: ShieldAlert,
  needs: 'draft',
  Page: lazy(async () => ({ default: (await import('./page.tsx')).CtiPage })),
}
