import { CircleCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { sampleFinding } from '../../content/home.ts'

const term = 'eyebrow mt-5 mb-1.5 text-muted'

export function SampleFinding(): ReactNode {
  const { caption, severity, weakness, title, request, response, impact, fix, progress } = sampleFinding
  return (
    <figure className="reveal-fade mx-auto max-w-xl min-w-0">
      <div className="relative">
        <div className="absolute inset-0 rotate-2 rounded-lg border border-muted/30 bg-raised sm:rotate-3" />
        <div className="paper relative rounded-lg bg-raised p-6 text-sm text-text shadow-2xl sm:p-9">
          <p className="flex items-center justify-between text-xs text-muted">
            <span className="eyebrow rounded-sm bg-danger px-2 py-0.5 text-surface">{severity}</span> {weakness}
          </p>
          <p className="mt-4 text-subheading">{title}</p>
          <dl>
            <dt className={term}>Evidence</dt>
            <dd className="rounded-md border bg-surface px-4 py-3 font-mono text-xs leading-relaxed">
              {request} <span className="block text-danger">{response}</span>
            </dd>
            <dt className={term}>Impact</dt>
            <dd>{impact}</dd>
            <dt className={term}>Fix</dt>
            <dd>{fix}</dd>
          </dl>
          <p className="mt-6 flex flex-wrap gap-x-5 border-t pt-4 font-medium text-success">
            {progress.map((stage) => (
              <span key={stage} className="flex items-center gap-1.5">
                <CircleCheck size={16} /> {stage}
              </span>
            ))}
          </p>
        </div>
      </div>
      <figcaption className="mt-7 text-center text-xs text-muted">{caption}</figcaption>
    </figure>
  )
}
