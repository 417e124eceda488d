import type { ReactNode } from 'react'
import { Box, Label, Trace, Verdict } from './parts.tsx'

const gates = [
  { stage: 'Commit', checks: ['Secrets', 'SAST'] },
  { stage: 'Build', checks: ['SCA', 'SBOM'] },
  { stage: 'Stage', checks: ['DAST', 'Policy'] },
  { stage: 'Release', checks: ['Signature', 'Approval'] },
].map((gate, index) => ({ ...gate, x: 100 + index * 120 }))

export function GatedPipeline(): ReactNode {
  return (
    <>
      {gates.map(({ stage, checks, x }) => (
        <g key={stage}>
          <rect x={x - 52} y="44" width="104" height="206" rx="10" className="fill-raised/70 stroke-line" />
          <path d={`M${x} 130v90`} />
          <Label x={x} y={71} isLit>
            {stage}
          </Label>
          {checks.map((check, row) => (
            <Box key={check} x={x} y={106 + row * 46} width={84}>
              {check}
            </Box>
          ))}
        </g>
      ))}
      <Trace d="M0 214h560" />
      <Trace d="M220 214v80q0 20-20 20h-80q-20 0-20-20v-80" isDashed />
      {gates.map(({ x }) => (
        <Verdict key={x} x={x} y={214} is="pass" />
      ))}
      <Verdict x={220} y={280} is="stop" />
      <Label x={244} y={285} anchor="start">
        Exploitable dependency
      </Label>
      <Label x={160} y={344} isLit>
        Back to its author, with the fix
      </Label>
    </>
  )
}
