import { Send } from 'lucide-react'
import { lazy } from 'react'
import type { Tab } from '../kit/tab.ts'

export const tab: Tab = {
  name: 'campaigns',
  label: 'Blog Campaigns',
  icon: Send,
  needs: 'draft',
  Page: lazy(async () => ({ default: (await import('./page.tsx')).CampaignsPage })),
}
