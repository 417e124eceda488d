import { Settings } from 'lucide-react'
import { lazy } from 'react'
import type { Tab } from '../kit/tab.ts'

export const tab: Tab = {
  name: 'settings',
  label: 'Settings',
  icon: Settings,
  needs: 'own_account',
  Page: lazy(async () => ({ default: (await import('./page.tsx')).SettingsPage })),
}
