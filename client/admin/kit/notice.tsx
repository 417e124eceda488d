import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { type Tone, toneColours } from './badge.tsx'

interface NoticeProps {
  tone: Tone
  title?: string
  /** A control at the end. */
  action?: ReactNode
  children: ReactNode
}

const icons = { neutral: Info, accent: Info, success: CircleCheck, warning: TriangleAlert, danger: CircleAlert }

export function Notice({ tone, title, action, children }: NoticeProps): ReactNode {
  const Icon = icons[tone]
  return (
    <div
      role={tone === 'danger' ? 'alert' : 'status'}
      className={`flex items-start gap-2.5 rounded-lg border px-3.5 py-2.5 ${toneColours[tone]}`}
    >
      <Icon size={16} className="mt-[3px]" />
      <div className="min-w-0 flex-1 text-text">
        {title && <p className="font-medium">{title}</p>}
        {children}
      </div>
      {action && <div className="-my-1.5 -mr-2 flex-none">{action}</div>}
    </div>
  )
}
