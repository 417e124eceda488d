import { Users } from 'lucide-react'
import { lazy } from 'react'
import type { Tab } from '../kit/tab.ts'

export const tab: Tab = {
  name: 'subscribers',
  label: 'Subscribers',
  icon: Users,
  Page: lazy(async () => ({ default: (await import('./page.tsx')).SubscribersPage })),
}
