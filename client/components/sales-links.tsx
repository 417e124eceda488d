import type { ReactNode } from 'react'
import { useSite } from '../hooks/use-site.ts'

interface SalesLinkProps {
  className?: string
  children?: ReactNode
}

function countCall(): void {
  void fetch('/api/analytics/events', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ name: 'phone_call_click' }),
    credentials: 'omit',
    // The dialler may take the page away at once.
    keepalive: true,
  }).catch(() => undefined)
}

export function PhoneLink({ className, children }: SalesLinkProps): ReactNode {
  const { salesPhone } = useSite()
  const number = salesPhone.replace(/[ ().-]/g, '').replace(/e?xt?/i, ';ext=')
  return (
    <a href={`tel:${number}`} className={className} onClick={countCall}>
      {children ?? salesPhone}
    </a>
  )
}

export function mailto(address: string, subject?: string): string {
  const query = subject ? `?subject=${encodeURIComponent(subject)}` : ''
  return `mailto:${address.replace(/[%?#&/]/g, encodeURIComponent)}${query}`
}

export function MailLink({ className, children, subject }: SalesLinkProps & { subject?: string }): ReactNode {
  const { salesEmail } = useSite()
  return (
    <a href={mailto(salesEmail, subject)} className={className}>
      {children ?? salesEmail}
    </a>
  )
}
