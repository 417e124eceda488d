import { MailOpen } from 'lucide-react'
import { lazy } from 'react'
import type { Tab } from '../kit/tab.ts'

export const tab: Tab = {
  name: 'outbox',
  label: 'Outbox',
  icon: MailOpen,
  Page: lazy(async () => ({ default: (await import('./page.tsx')).OutboxTab })),
  isListed: ({ transport }) => transport === 'outbox',
}
