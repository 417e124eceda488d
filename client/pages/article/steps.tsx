import type { ReactNode } from 'react'
import { Blocks } from '../../components/reading/blocks.tsx'
import type { AnchoredBlock } from '../../components/reading/sections.ts'
import { tinted } from '../../components/style.ts'
import { palette, serviceColours } from '../../shared/theme.ts'

const colours = Object.values(serviceColours)

/** Each heading starts a numbered step on a timeline. */
export function Steps({ blocks }: { blocks: AnchoredBlock[] }): ReactNode {
  const starts = blocks.flatMap(({ type }, index) => (type === 'heading' ? [index] : []))
  return (
    <>
      <Blocks blocks={blocks.slice(0, starts[0])} />
      <ol aria-label="Steps" className="mt-16">
        {starts.map((start, step) => (
          <li
            key={start}
            style={tinted(colours[step] ?? palette.accent)}
            className="relative ml-2 border-l border-tint/40 pb-16 pl-7 last:pb-0 sm:ml-6 sm:pl-14"
          >
            <span
              aria-hidden="true"
              className="absolute top-0 left-0 grid size-9 -translate-x-1/2 place-items-center rounded-full border border-tint bg-ink font-medium text-tint sm:size-12 sm:text-lg"
            >
              {step + 1}
            </span>
            <p className="eyebrow mb-2">{`Step ${step + 1} of ${starts.length}`}</p>
            <Blocks blocks={blocks.slice(start, starts[step + 1])} />
          </li>
        ))}
      </ol>
    </>
  )
}
