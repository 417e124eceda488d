import type { ReactNode } from 'react'
import type { Point } from '../content/points.ts'
import { Reveal } from './reveal.tsx'
import { staggered } from './style.ts'

/** A band of three points under a heading. */
export function PointColumns({ title, points }: { title: string; points: Point[] }): ReactNode {
  return (
    <section className="border-b bg-surface/60">
      <div className="ruler" />
      <div className="shell py-20 lg:py-24">
        <h2 className="text-heading">{title}</h2>
        <Reveal className="mt-12 grid gap-x-10 md:grid-cols-3 lg:gap-x-16">
          {points.map(({ title, text }, index) => (
            <div
              key={title}
              style={staggered(index)}
              className="reveal-fade row-span-2 grid grid-rows-subgrid border-t border-tint pt-5 max-md:not-first:mt-10"
            >
              <h3 className="text-xl font-medium">{title}</h3>
              <p className="mt-3 text-muted">{text}</p>
            </div>
          ))}
        </Reveal>
      </div>
    </section>
  )
}
