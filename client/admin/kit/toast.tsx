import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { second } from '../../shared/durations.ts'
import { IconButton } from './button.tsx'
import { Notice } from './notice.tsx'
import { createStore, useStore } from './store.ts'

interface Toast {
  id: number
  tone: 'success' | 'danger'
  text: string
}

const mostVisible = 3
const lifetimes = { success: 4 * second, danger: 12 * second }
const toasts = createStore<Toast[]>([])
let lastId = 0

export function toast(text: string, tone: Toast['tone'] = 'success'): void {
  const id = ++lastId
  toasts.set([...toasts.get(), { id, tone, text }].slice(-mostVisible))
  setTimeout(() => dismiss(id), lifetimes[tone])
}

function dismiss(id: number): void {
  toasts.set(toasts.get().filter((shown) => shown.id !== id))
}

/** An open dialog hides all else from screen readers, except what has `aria-live`. */
export function Toasts(): ReactNode {
  return (
    <section aria-label="Notifications" aria-live="polite" className="toasts">
      {useStore(toasts).map(({ id, tone, text }) => (
        <div key={id} className="rounded-lg bg-surface shadow-xl shadow-ink">
          <Notice tone={tone} action={<IconButton icon={X} label="Dismiss notification" onClick={() => dismiss(id)} />}>
            {text}
          </Notice>
        </div>
      ))}
    </section>
  )
}
