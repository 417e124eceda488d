import { ArrowRight, ChevronDown } from 'lucide-react'
import { type ReactNode, useRef, useState } from 'react'
import { Link, useMatch } from 'react-router'
import { services } from '../../content/services.ts'
import { useEscape } from '../../hooks/use-escape.ts'
import { ServiceIcon } from '../service-icon.tsx'
import { tinted } from '../style.ts'

const panelId = 'services-menu'

export function ServicesMenu(): ReactNode {
  // A click on a menu that hovering has just opened must keep it open.
  const [openedBy, setOpenedBy] = useState<'hover' | 'click' | null>(null)
  const button = useRef<HTMLButtonElement>(null)
  const isCurrent = useMatch('/services/*') !== null
  const close = (): void => setOpenedBy(null)
  useEscape(openedBy !== null, () => {
    close()
    button.current?.focus()
  })

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only watches the pointer and the focus leave; the button is the control
    <div
      className="group relative"
      onPointerEnter={(event) => event.pointerType === 'mouse' && setOpenedBy(openedBy ?? 'hover')}
      onPointerLeave={(event) => event.pointerType === 'mouse' && close()}
      onBlur={(event) => event.currentTarget.contains(event.relatedTarget) || close()}
    >
      <button
        ref={button}
        type="button"
        className={`flex items-center gap-1 px-3 py-2 transition-colors hover:text-text aria-expanded:text-text ${isCurrent ? 'text-text' : ''}`}
        aria-expanded={openedBy !== null}
        aria-controls={panelId}
        onClick={() => setOpenedBy(openedBy === 'click' ? null : 'click')}
      >
        Services
        <ChevronDown size={15} className={`transition-transform ${openedBy ? 'rotate-180' : ''}`} />
      </button>
      <div
        id={panelId}
        className={`absolute top-full left-1/2 w-88 -translate-x-1/2 pt-3 ${openedBy ? '' : 'hidden noscript:group-focus-within:block noscript:group-hover:block'}`}
      >
        <div className="panel max-h-[calc(100dvh-5rem)] overflow-y-auto p-2 shadow-2xl shadow-ink">
          {services.map(({ slug, path, title, tagline, colour }) => (
            <Link
              key={slug}
              to={path}
              onClick={close}
              style={tinted(colour)}
              className="flex items-center gap-4 rounded-md px-3 py-2.5 text-sm hover:bg-raised"
            >
              <ServiceIcon slug={slug} size={20} />
              <span>
                <span className="block font-medium text-text">{title}</span> {tagline}
              </span>
            </Link>
          ))}
          <Link
            to="/services"
            onClick={close}
            className="mt-2 flex items-center justify-between border-t px-3 pt-3.5 pb-2 text-sm font-medium text-text hover:text-accent"
          >
            View All Services <ArrowRight size={16} />
          </Link>
        </div>
      </div>
    </div>
  )
}
