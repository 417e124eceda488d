import { ArrowRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router'

interface CallToActionProps {
  title?: string
  /** A second way on, beside the button. */
  children?: ReactNode
}

export function CallToAction({ title = 'Tell us what you need to protect', children }: CallToActionProps): ReactNode {
  return (
    <section id="contact" className="shell section grid items-end gap-8 lg:grid-cols-[1fr_auto]">
      <div>
        <h2 className="max-w-2xl text-title">{title}</h2>
        <p className="mt-5 max-w-lg text-lead text-muted">
          A consultant replies within 24 hours. The first call ends with a scope, or an honest reason to wait.
        </p>
      </div>
      <div className="flex flex-col gap-3 sm:flex-row">
        <Link to="/contactus" className="button button-primary">
          Book a Call <ArrowRight size={18} />
        </Link>
        {children}
      </div>
    </section>
  )
}
