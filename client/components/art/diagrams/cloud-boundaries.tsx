import type { ReactNode } from 'react'
import { Box, Label, Trace, Verdict } from './parts.tsx'

const accounts = [
  { name: 'Development', x: 52 },
  { name: 'Production', x: 308 },
]

export function CloudBoundaries(): ReactNode {
  return (
    <>
      <rect x="30" y="30" width="500" height="340" rx="18" strokeDasharray="2 7" />
      <Label x={52} y={59} anchor="start">
        Organization guardrails
      </Label>
      {accounts.map(({ name, x }) => (
        <g key={name}>
          <rect x={x} y="78" width="200" height="206" rx="10" className="fill-raised/70 stroke-line" />
          <Label x={x + 16} y={104} anchor="start">
            {name}
          </Label>
          <path d={`M${x + 100} 284v43h${x < 280 ? 100 : -100}`} />
        </g>
      ))}
      <path d="M152 148v94" />
      <Trace d="M408 148v94" />
      <path d="M204 148h26c30 0 50 10 50 47" strokeDasharray="4 5" className="stroke-text" />
      <path d="M280 195c0 37 20 47 50 47h26" strokeDasharray="4 5" />
      <Box x={152} y={148}>
        Build role
      </Box>
      <Box x={152} y={242}>
        Test data
      </Box>
      <Box x={408} y={148} width={124} isLit>
        Application role
      </Box>
      <Box x={408} y={242} width={124} isLit>
        Customer data
      </Box>
      <Box x={280} y={327} width={150}>
        Immutable audit log
      </Box>
      <Verdict x={408} y={195} is="pass" />
      <Verdict x={280} y={195} is="stop" />
    </>
  )
}
