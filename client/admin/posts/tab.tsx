import { Newspaper } from 'lucide-react'
import { lazy } from 'react'
import type { Tab } from '../kit/tab.ts'

export const tab: Tab = {
  name: 'posts',
  label: 'Posts',
  icon: Newspaper,
  needs: 'draft',
  Page: lazy(async () => ({ default: (await import('./page.tsx')).PostsTab })),
}
