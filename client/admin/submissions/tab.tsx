import { Inbox } from 'lucide-react'
import { lazy } from 'react'
import type { Tab } from '../kit/tab.ts'

export const tab: Tab = {
  name: 'submissions',
  label: 'Contact Submissions',
  icon: Inbox,
  needs: 'enquiries',
  Page: lazy(async () => ({ default: (await import('./page.tsx')).SubmissionsPage })),
}
