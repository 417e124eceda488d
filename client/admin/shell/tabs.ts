import type { Person } from '../../shared/access.ts'
import { tabNames } from '../../shared/admin/pages.ts'
import { may } from '../../shared/roles.ts'
import type { Tab } from '../kit/tab.ts'

const found = Object.values(import.meta.glob<Tab>('../*/tab.tsx', { eager: true, import: 'tab' }))

export const tabs = tabNames.flatMap((name) => found.filter((tab) => tab.name === name))

export function mayOpen(admin: Person, { needs = 'administer' }: Tab): boolean {
  return may(admin, needs)
}
