import type { ReactNode } from 'react'
import { Box, Label, Trace, Verdict } from './parts.tsx'

export function AttackPath(): ReactNode {
  return (
    <>
      <path d="M170 24v352M390 24v352" strokeDasharray="2 7" />
      <Label x={88} y={44}>
        Perimeter
      </Label>
      <Label x={280} y={44}>
        Internal network
      </Label>
      <Label x={472} y={44}>
        Critical systems
      </Label>
      <path d="M88 110h192M88 215C190 215 180 110 280 110h192M280 320h192M472 215v105" />
      <Trace d="M0 320h280V215h192V110" />
      <Box x={88} y={110}>
        Mail gateway
      </Box>
      <Box x={88} y={215}>
        Web server
      </Box>
      <Box x={280} y={110}>
        Workstations
      </Box>
      <Box x={472} y={320}>
        Backups
      </Box>
      <Box x={88} y={320} isLit>
        Forgotten VPN
      </Box>
      <Box x={280} y={320} width={132} isLit>
        Shared password
      </Box>
      <Box x={280} y={215} width={132} isLit>
        Service account
      </Box>
      <Box x={472} y={215} width={120} isLit>
        Domain admin
      </Box>
      <rect x="404" y="84" width="136" height="52" rx="12" className="fill-tint/15 stroke-tint/40" />
      <Box x={472} y={110} width={120} isLit>
        Customer data
      </Box>
      <Verdict x={280} y={268} is="stop" />
      <Label x={300} y={273} anchor="start">
        Break it here
      </Label>
    </>
  )
}
