import { ArrowRight, Pause, Play } from 'lucide-react'
import { type ReactNode, useRef } from 'react'
import { Link } from 'react-router'
import { CipherDisc } from '../../components/art/cipher-disc.tsx'
import { Reveal } from '../../components/reveal.tsx'
import { staggered } from '../../components/style.ts'
import { company } from '../../content/company.ts'
import { hero, heroStatistics } from '../../content/home.ts'
import { services } from '../../content/services.ts'
import { useElapsed } from '../../hooks/use-elapsed.ts'
import { useRotation } from '../../hooks/use-rotation.ts'
import { CountUp } from './count-up.tsx'
import { ServiceStrip } from './service-strip.tsx'

// The disc has six rings, so it can spell only a name of six letters.
const discWord = /^[a-z]{6}$/i.test(company.name) ? company.name.toUpperCase() : 'DEFEND'

export function Hero({ isPaused, onTogglePause }: { isPaused: boolean; onTogglePause(): void }): ReactNode {
  const section = useRef<HTMLElement>(null)
  const hasCycleStarted = useElapsed(1500)
  const turn = useRotation(section, { count: services.length, interval: 3000, isPaused: isPaused || !hasCycleStarted })
  const highlighted = hasCycleStarted ? services[turn]?.slug : undefined

  return (
    <section ref={section}>
      <Reveal className="relative isolate overflow-hidden">
        <div className="shell relative pt-76 pb-12 md:pt-104 lg:pt-44 lg:pb-20">
          <div className="absolute -top-12 left-1/2 -z-10 w-120 -translate-x-[30%] mask-t-from-62% mask-t-to-84% max-lg:mask-b-from-58% max-lg:mask-b-to-80% md:-top-32 md:w-192 md:mask-t-from-56% md:mask-t-to-77% md:-translate-x-[36%] lg:top-1/2 lg:left-[62%] lg:mt-9 lg:w-[min(63vw,52rem)] lg:translate-x-0 lg:-translate-y-1/2 lg:mask-t-from-72% lg:mask-t-to-90% xl:left-[59%]">
            <div className="glow inset-0" />
            <CipherDisc word={discWord} highlighted={highlighted} />
          </div>
          <p className="eyebrow">{company.tagline}</p>
          <Headline isPaused={isPaused} />
          <p className="mt-6 max-w-lg text-lead text-muted">{hero.lead}</p>
          <div className="mt-9 flex flex-col gap-3 sm:flex-row">
            <Link to="/services" className="button button-primary">
              Explore Our Services <ArrowRight size={18} />
            </Link>
            <Link to="/contactus" className="button button-quiet">
              Schedule Consultation
            </Link>
          </div>
          <div className="mt-12 flex flex-wrap items-end justify-between lg:mt-16">
            <dl className="fade-in flex max-sm:w-full max-sm:justify-between sm:gap-12" style={staggered(6)}>
              {heroStatistics.map((statistic) => (
                <div key={statistic.label} className="flex flex-col-reverse">
                  <dt className="text-sm text-muted">{statistic.label}</dt>
                  <dd className="text-subheading sm:w-24">
                    <CountUp {...statistic} delay={1200} />
                  </dd>
                </div>
              ))}
            </dl>
            <button
              type="button"
              aria-label={isPaused ? 'Resume animation' : 'Pause animation'}
              onClick={onTogglePause}
              className="icon-button absolute top-24 left-5 size-9 rounded-full border bg-ink motion-reduce:hidden sm:static noscript:hidden"
            >
              {isPaused ? <Play size={14} /> : <Pause size={14} />}
            </button>
          </div>
        </div>
      </Reveal>
      <ServiceStrip highlighted={highlighted} />
    </section>
  )
}

function Headline({ isPaused }: { isPaused: boolean }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null)
  const index = useRotation(heading, { count: hero.headlines.length, interval: 3500, isPaused })
  return (
    <>
      <h1 ref={heading} className="mt-5 text-display lg:text-[min(5.2vw,4.5rem)]">
        {hero.opening}{' '}
        <span key={index} className="fade-in block whitespace-nowrap text-accent">
          {hero.headlines[index]}
        </span>
      </h1>
      <noscript className="mt-3 text-accent noscript:block">{hero.headlines.slice(1).join(' · ')}</noscript>
    </>
  )
}
