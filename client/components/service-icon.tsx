import { Cloud, CodeXml, Compass, Crosshair, type LucideIcon, Workflow } from 'lucide-react'
import type { ReactNode } from 'react'
import type { ServiceSlug } from '../content/services.ts'

const icons: Record<ServiceSlug, LucideIcon> = {
  'application-security': CodeXml,
  devsecops: Workflow,
  'offensive-security': Crosshair,
  'cloud-security': Cloud,
  'security-advisory': Compass,
}

export function ServiceIcon({ slug, size = 22 }: { slug: ServiceSlug; size?: number }): ReactNode {
  const Icon = icons[slug]
  return <Icon size={size} className="text-tint" />
}
