import type { LucideIcon } from 'lucide-react'
import type { ComponentType } from 'react'
import type { TabName } from '../../shared/admin/pages.ts'
import type { Status } from '../../shared/admin/status.ts'
import type { Permission } from '../../shared/roles.ts'

/** What client/admin/<folder>/tab.tsx exports as `tab`. */
export interface Tab {
  name: TabName
  label: string
  icon: LucideIcon
  /** Who can open it. Without this, only an admin can. */
  needs?: Permission
  /** Made with `lazy`, so that the tab's code is fetched when it is first opened. */
  Page: ComponentType
  isListed?(status: Status): boolean
  /** How many things wait there. */
  count?(status: Status): number
}
