import { type ReactNode, useState } from 'react'
import { CallToAction } from '../../components/call-to-action.tsx'
import { Metadata } from '../../components/metadata.tsx'
import { SignUpSection } from '../../components/newsletter/sign-up-section.tsx'
import { faq } from '../../content/faq.ts'
import { homeMetadata } from '../../content/home.ts'
import { services } from '../../content/services.ts'
import { faqSchema, organizationSchema, serviceSchema, websiteSchema } from '../../content/structured-data.ts'
import { useSite } from '../../hooks/use-site.ts'
import { BackToTop } from './back-to-top.tsx'
import { Hero } from './hero.tsx'
import { Questions } from './questions.tsx'
import { ServicesSection } from './services-section.tsx'
import { Stakes } from './stakes.tsx'
import { WhyChoose } from './why-choose.tsx'

export function Page(): ReactNode {
  const site = useSite()
  const [isPaused, setPaused] = useState(false)
  const offered = services.map((service) => serviceSchema(site, service))

  return (
    <>
      <Metadata
        {...homeMetadata}
        schemas={[organizationSchema(site), websiteSchema(site), ...offered, faqSchema(faq)]}
      />
      <Hero isPaused={isPaused} onTogglePause={() => setPaused(!isPaused)} />
      <ServicesSection isPaused={isPaused} />
      <WhyChoose>
        <Stakes />
      </WhyChoose>
      <Questions />
      <SignUpSection />
      <CallToAction />
      <BackToTop />
    </>
  )
}
