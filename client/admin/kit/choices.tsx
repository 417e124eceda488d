import type { ReactNode } from 'react'
import { formatCount } from '../../shared/format-count.ts'

interface ChoicesProps {
  label: string
  choices: { value: string; label: string; count?: number }[]
  value: string
  onChange(value: string): void
}

/** A row of chips, of which one is pressed. */
export function Choices({ label, choices, value, onChange }: ChoicesProps): ReactNode {
  return (
    <fieldset aria-label={label} className="flex min-w-0 flex-wrap gap-1.5">
      {choices.map((choice) => (
        <button
          key={choice.value}
          type="button"
          aria-pressed={choice.value === value}
          onClick={() => onChange(choice.value)}
          className="chip min-h-8 px-3 text-sm font-medium transition-colors hover:text-text aria-pressed:border-accent/50 aria-pressed:bg-accent/10 aria-pressed:text-text"
        >
          {choice.label}{' '}
          {choice.count !== undefined && (
            <span className="font-normal text-muted tabular-nums">{formatCount(choice.count)}</span>
          )}
        </button>
      ))}
    </fieldset>
  )
}
