import { CircleAlert, CircleCheck } from 'lucide-react'
import type { ReactNode, Ref } from 'react'

export interface Outcome {
  tone: 'success' | 'error'
  text: string
}

const tones = {
  success: { role: 'status', Icon: CircleCheck, colours: 'border-success/40 bg-success/10 text-success' },
  error: { role: 'alert', Icon: CircleAlert, colours: 'border-danger/40 bg-danger/10 text-danger' },
}

interface NoticeProps {
  tone: Outcome['tone']
  /** For a notice that replaces the control which led to it. The focus also scrolls it into view. */
  takesFocus?: boolean
  ref?: Ref<HTMLDivElement>
  children: ReactNode
}

function focus(element: HTMLElement | null): void {
  element?.focus()
}

export function Notice({ tone, takesFocus, ref, children }: NoticeProps): ReactNode {
  const { role, Icon, colours } = tones[tone]
  return (
    <div
      ref={takesFocus ? focus : ref}
      tabIndex={-1}
      role={role}
      className={`flex outline-none gap-3 rounded-md border px-4 py-3 text-sm ${colours}`}
    >
      <Icon size={18} className="mt-0.5" />
      <div className="min-w-0">{children}</div>
    </div>
  )
}
