import type { ReactNode } from 'react'
import { Box, Trace, Verdict } from './parts.tsx'

const lines = [
  'function findInvoice(request) {',
  '  const id = request.params.id',
  '  const tenant = currentTenant()',
  '',
  '  const sql = baseQuery + id',
  '  audit(tenant, "invoice.read")',
  '',
  '  return database.query(sql)',
  '}',
].map((code, index) => ({ code, y: 104 + index * 27, isTainted: index % 3 === 1 }))

export function TaintedCode(): ReactNode {
  return (
    <>
      <rect x="30" y="40" width="350" height="310" rx="10" className="fill-ink" />
      <path d="M30 72h350" />
      <path d="M50 56h0m14 0h0m14 0h0" strokeWidth="7" />
      {lines.map(({ code, y, isTainted }) => (
        <g key={y} className="stroke-none">
          {isTainted && <rect x="31" y={y - 18} width="348" height="27" className="fill-tint/15" />}
          <text
            x="52"
            y={y}
            className={`font-mono text-[14px] whitespace-pre ${isTainted ? 'fill-text' : 'fill-muted'}`}
          >
            {code}
          </text>
        </g>
      ))}
      <Trace d="M380 126h94v162h-94M380 207h94" />
      <Box x={474} y={126} width={120} isLit>
        Untrusted input
      </Box>
      <Box x={474} y={288} width={120} isLit>
        SQL injection
      </Box>
      <Verdict x={474} y={207} is="stop" />
    </>
  )
}
