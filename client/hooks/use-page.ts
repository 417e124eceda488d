import { useMatches } from 'react-router'

export interface PageHandle {
  name: string
  /** Never cached, indexed or named in a Referer. */
  isPersonal?: boolean
  hidesFooter?: boolean
  hidesPopup?: boolean
}

export function usePage(): PageHandle {
  return useMatches().at(-1)?.handle as PageHandle
}
