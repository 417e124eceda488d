import { createContext, use } from 'react'
import type { SiteFacts } from '../shared/page-data.ts'

export const SiteContext = createContext<SiteFacts | null>(null)

export function useSite(): SiteFacts {
  const facts = use(SiteContext)
  if (!facts) throw new Error('A page must be rendered inside Document.')
  return facts
}
