import type { ReactNode } from 'react'
import { company } from '../../content/company.ts'
import { useSite } from '../../hooks/use-site.ts'

/** The law asks every sign-up form to say who will be writing. */
export function Sender(): ReactNode {
  const { postalAddress, salesEmail } = useSite()
  const sender = [company.name, postalAddress, salesEmail].filter(Boolean).join('\u00a0· ')
  return <p className="text-xs text-wrap text-muted">{`Sent by ${sender}`}</p>
}
