import type { LucideIcon } from 'lucide-react'
import type { ComponentType } from 'react'
import type { TabName } from '../../shared/admin/pages.ts'
import type { Status } from '../../shared/admin/status.ts'

/** What client/admin/<folder>/tab.tsx exports as `tab`. */
export interface Tab {
  name: TabName
  label: string
  icon: LucideIcon
  /** Made with `lazy`, so that the tab's code is fetched when it is first opened. */
  Page: ComponentType
  isListed?(status: Status): boolean
}
