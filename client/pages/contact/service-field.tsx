import { ChevronDown } from 'lucide-react'
import { type ComponentProps, type ReactNode, useEffect, useRef } from 'react'
import { services } from '../../content/services.ts'
import { previousPage } from '../../visit.ts'

/** The page is cached for everyone, so the service that a visitor came from is chosen here, in the browser. */
export function ServiceField(attributes: ComponentProps<'select'>): ReactNode {
  const field = useRef<HTMLSelectElement>(null)
  useEffect(() => {
    const linked = new URLSearchParams(location.search).get('service')
    const service = services.find(({ path, slug }) => path === previousPage() || slug === linked)
    if (service && field.current) field.current.value = service.slug
  }, [])

  return (
    <div className="relative">
      <select {...attributes} ref={field} className="field appearance-none pr-11">
        <option value="">Not sure yet</option>
        {services.map(({ slug, title }) => (
          <option key={slug} value={slug}>
            {title}
          </option>
        ))}
      </select>
      <ChevronDown size={18} className="pointer-events-none absolute top-4 right-4 text-muted" />
    </div>
  )
}
