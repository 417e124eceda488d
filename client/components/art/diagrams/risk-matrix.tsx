import type { ReactNode } from 'react'
import { Label, Trace } from './parts.tsx'

const cells = Array.from({ length: 25 }, (_, index) => {
  const [likelihood, impact] = [index % 5, Math.floor(index / 5)]
  return { x: 62 + likelihood * 94, y: 284 - impact * 62, heat: 0.03 + ((likelihood + 1) * (impact + 1)) / 90 }
})

const risks = [
  { name: 'Ransomware', from: [482, 76], to: [200, 188] },
  { name: 'Supplier breach', from: [294, 76], to: [106, 126] },
  { name: 'Account takeover', from: [470, 200], to: [200, 312] },
] as const

export function RiskMatrix(): ReactNode {
  return (
    <>
      {cells.map(({ heat, ...place }) => (
        <rect
          key={`${place.x} ${place.y}`}
          {...place}
          width="89"
          height="57"
          rx="5"
          opacity={heat}
          className="fill-tint stroke-none"
        />
      ))}
      {risks.map(({ name, from, to }) => (
        <g key={name}>
          <Trace d={`M${from}Q${to[0] + 90} ${from[1] + 20} ${to}`} isDashed />
          <circle cx={from[0]} cy={from[1]} r="6" className="fill-ink stroke-text" />
          <circle cx={to[0]} cy={to[1]} r="8" className="fill-tint stroke-none" />
          <text x={from[0]} y={from[1] - 16} textAnchor="middle" className="fill-text stroke-none text-[13px]">
            {name}
          </text>
        </g>
      ))}
      <Label x={294} y={371}>
        Likelihood
      </Label>
      <g transform="rotate(-90)">
        <Label x={-188} y={42}>
          Impact
        </Label>
      </g>
    </>
  )
}
