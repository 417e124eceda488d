import { ChartLine } from 'lucide-react'
import { lazy } from 'react'
import type { Tab } from '../kit/tab.ts'

export const tab: Tab = {
  name: 'analytics',
  label: 'Analytics',
  icon: ChartLine,
  Page: lazy(async () => ({ default: (await import('./page.tsx')).AnalyticsPage })),
}
