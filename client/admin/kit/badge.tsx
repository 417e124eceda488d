import type { ReactNode } from 'react'

export const toneColours = {
  neutral: 'border-line bg-raised text-muted',
  accent: 'border-accent/30 bg-accent/10 text-accent',
  success: 'border-success/30 bg-success/10 text-success',
  warning: 'border-warning/30 bg-warning/10 text-warning',
  danger: 'border-danger/30 bg-danger/10 text-danger',
}

export type Tone = keyof typeof toneColours

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return <span className={`chip px-2 font-medium whitespace-nowrap ${toneColours[tone]}`}>{children}</span>
}
