import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { faq } from '../../content/faq.ts'

export function Questions(): ReactNode {
  return (
    <section className="shell section grid gap-10 lg:grid-cols-[5fr_7fr] lg:gap-16">
      <div>
        <p className="eyebrow">Questions</p>
        <h2 className="mt-4 max-w-sm text-heading">What buyers ask us first</h2>
      </div>
      <div className="border-t">
        {faq.map(({ question, answer }, index) => (
          <details key={question} open={index === 0} className="group border-b">
            <summary className="flex list-none items-center justify-between gap-6 py-5 text-lg font-medium hover:text-accent [&::-webkit-details-marker]:hidden">
              {question}
              <Plus size={20} className="text-accent transition-transform group-open:rotate-45" />
            </summary>
            <p className="max-w-xl pb-7 text-muted">{answer}</p>
          </details>
        ))}
      </div>
    </section>
  )
}
