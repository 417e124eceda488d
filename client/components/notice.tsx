import { CircleAlert, CircleCheck } from 'lucide-react'
import type { ReactNode } from 'react'

export interface Outcome {
  tone: 'success' | 'error'
  text: string
}

const tones = {
  success: { role: 'status', Icon: CircleCheck, colours: 'border-success/40 bg-success/10 text-success' },
  error: { role: 'alert', Icon: CircleAlert, colours: 'border-danger/40 bg-danger/10 text-danger' },
}

export function Notice({ tone, children }: { tone: Outcome['tone']; children: ReactNode }): ReactNode {
  const { role, Icon, colours } = tones[tone]
  return (
    <div role={role} className={`flex gap-3 rounded-md border px-4 py-3 text-sm ${colours}`}>
      <Icon size={18} className="mt-0.5" />
      <div className="min-w-0">{children}</div>
    </div>
  )
}
