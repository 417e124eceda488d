import { ArrowRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router'
import { firstSteps } from '../content/contact.ts'

interface CallToActionProps {
  title?: string
  /** A second way on, beside the button. */
  children?: ReactNode
}

export function CallToAction({ title = 'Tell us what you need to protect', children }: CallToActionProps): ReactNode {
  return (
    <section
      id="contact"
      className="shell section grid items-center gap-12 md:grid-cols-2 lg:grid-cols-[7fr_5fr] lg:gap-20"
    >
      <div>
        <h2 className="max-w-2xl text-title">{title}</h2>
        <div className="mt-8 flex flex-col gap-3 sm:flex-row lg:mt-10">
          <Link to="/contactus" className="button button-primary">
            Book a Call <ArrowRight size={18} />
          </Link>
          {children}
        </div>
      </div>
      <ol aria-label="How an engagement starts">
        {firstSteps.map(({ title, text }) => (
          <li key={title} className="relative ml-1.5 flow-root border-l pb-7 pl-8 last:border-transparent last:pb-0">
            <span className="absolute top-0 -left-[6.5px] size-3 rounded-full border-2 border-tint bg-ink" />
            <h3 className="-mt-2 text-lg/7 font-medium">{title}</h3>
            <p className="mt-1 text-[0.9375rem] text-muted">{text}</p>
          </li>
        ))}
      </ol>
    </section>
  )
}
