import type { ReactNode } from 'react'
import { newsletterPitch } from '../../content/company.ts'
import { signUpAnchor } from '../../content/navigation.ts'
import { Dial } from '../art/dial.tsx'
import { SignUpForm } from './sign-up-form.tsx'

export function SignUpSection(): ReactNode {
  return (
    <section id={signUpAnchor} tabIndex={-1} className="shell outline-none">
      <div className="panel relative isolate grid gap-10 overflow-hidden p-5 sm:p-10 lg:grid-cols-[5fr_7fr] lg:gap-16 lg:p-14">
        <Dial className="-bottom-100 -left-64 hidden w-176 rotate-150 lg:block" />
        <div className="max-sm:pt-3">
          <p className="eyebrow">Newsletter</p>
          <h2 className="mt-4 text-heading">{newsletterPitch.title}</h2>
          <p className="mt-5 text-muted">{newsletterPitch.text}</p>
        </div>
        <SignUpForm source="inline" />
      </div>
    </section>
  )
}
