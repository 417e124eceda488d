import { type KeyboardEvent, type ReactNode, useState } from 'react'
import { Ordinal } from '../../components/ordinal.tsx'
import type { Offering } from '../../content/service-details/service-detail.ts'

const tabId = (index: number): string => `offering-tab-${index}`
const panelId = (index: number): string => `offering-${index}`

/** Every panel is in the HTML, and all of them show when there is no script to choose between them. */
export function OfferingTabs({ offerings }: { offerings: Offering[] }): ReactNode {
  const [selected, setSelected] = useState(0)

  function moveWithKeys(event: KeyboardEvent): void {
    const targets: Record<string, number> = { ArrowLeft: selected - 1, ArrowRight: selected + 1, Home: 0, End: -1 }
    const target = targets[event.key]
    if (target === undefined) return
    event.preventDefault()
    const next = (target + offerings.length) % offerings.length
    setSelected(next)
    document.getElementById(tabId(next))?.focus()
  }

  return (
    <div className="panel mt-10 overflow-hidden">
      <div
        role="tablist"
        aria-label="Sub-services"
        className="grid bg-ink md:auto-cols-fr md:grid-flow-col print:hidden noscript:hidden"
      >
        {offerings.map(({ name }, index) => (
          <button
            key={name}
            type="button"
            role="tab"
            id={tabId(index)}
            aria-controls={panelId(index)}
            aria-selected={index === selected}
            tabIndex={index === selected ? 0 : -1}
            onClick={() => setSelected(index)}
            onKeyDown={moveWithKeys}
            className="border-b px-5 py-3.5 leading-snug font-medium text-muted -outline-offset-4 transition-colors hover:text-text aria-selected:border-b-tint aria-selected:bg-tint/10 aria-selected:text-tint max-md:text-left md:py-5 md:not-last:border-r"
          >
            {name}
          </button>
        ))}
      </div>
      {offerings.map(({ name, title, summary, capabilities }, index) => (
        <div
          key={name}
          role="tabpanel"
          id={panelId(index)}
          aria-labelledby={tabId(index)}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a panel with no control in it must take the focus itself
          tabIndex={0}
          className={`gap-x-16 gap-y-8 p-6 -outline-offset-4 sm:p-10 lg:grid-cols-[1fr_2fr] lg:p-12 ${index === selected ? 'grid' : 'hidden border-t print:grid noscript:grid'}`}
        >
          <div>
            <h3 className="text-subheading">{title}</h3>
            <p className="mt-4 text-muted">{summary}</p>
          </div>
          <ol className="grid content-start gap-x-10 gap-y-8 sm:grid-cols-2">
            {capabilities.map(({ title, text }, index) => (
              <li key={title} className="grid grid-cols-[2rem_1fr] content-start items-baseline">
                <Ordinal index={index} />
                <h4 className="font-medium">{title}</h4>
                <p className="col-start-2 mt-1 text-[0.9375rem] text-muted">{text}</p>
              </li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  )
}
