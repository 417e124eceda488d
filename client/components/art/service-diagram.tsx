import type { ComponentType, ReactNode } from 'react'
import type { ServiceSlug } from '../../content/services.ts'
import { AttackPath } from './diagrams/attack-path.tsx'
import { CloudBoundaries } from './diagrams/cloud-boundaries.tsx'
import { GatedPipeline } from './diagrams/gated-pipeline.tsx'
import { RiskMatrix } from './diagrams/risk-matrix.tsx'
import { TaintedCode } from './diagrams/tainted-code.tsx'

const diagrams: Record<ServiceSlug, [Drawing: ComponentType, description: string]> = {
  'application-security': [TaintedCode, 'Untrusted input is traced through a function to a database query.'],
  devsecops: [GatedPipeline, 'A change passes checks at commit, build, stage and release, or returns to its author.'],
  'offensive-security': [
    AttackPath,
    'An attack path runs from a forgotten VPN to customer data, and is broken midway.',
  ],
  'cloud-security': [CloudBoundaries, 'Only the production role reaches customer data; a development role is refused.'],
  'security-advisory': [RiskMatrix, 'Three risks move toward lower likelihood and impact on a risk matrix.'],
}

export function ServiceDiagram({ slug }: { slug: ServiceSlug }): ReactNode {
  const [Drawing, description] = diagrams[slug]
  return (
    <svg
      viewBox="0 0 560 400"
      role="img"
      aria-label={description}
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
      className="w-full stroke-muted/35 select-none"
    >
      <Drawing />
    </svg>
  )
}
