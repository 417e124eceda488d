import type { ReactNode } from 'react'
import { Link } from 'react-router'
import { barLinks, homeLink, type NavigationLink } from '../../content/navigation.ts'
import { services } from '../../content/services.ts'
import { ServiceIcon } from '../service-icon.tsx'
import { tinted } from '../style.ts'

export const mobileMenuId = 'mobile-menu'

export function MobileMenu({ isOpen, onChoose }: { isOpen: boolean; onChoose(): void }): ReactNode {
  const row = ({ label, path }: NavigationLink): ReactNode => (
    <Link key={path} to={path} onClick={onChoose} className="block border-t py-2.5 text-lg font-medium">
      {label}
    </Link>
  )

  return (
    <div
      id={mobileMenuId}
      hidden={!isOpen}
      className="shell max-h-[min(600px,100dvh-4.5rem)] overflow-y-auto pb-5 md:hidden"
    >
      {row(homeLink)}
      <div className="border-t py-3">
        <p className="eyebrow pb-1 text-muted">Services</p>
        {services.map(({ slug, path, title, colour }) => (
          <Link key={slug} to={path} onClick={onChoose} style={tinted(colour)} className="flex items-center gap-3 py-2">
            <ServiceIcon slug={slug} size={18} /> {title}
          </Link>
        ))}
        <Link to="/services" onClick={onChoose} className="block py-2 text-accent">
          View All Services
        </Link>
      </div>
      {barLinks.map(row)}
      <Link to="/contactus" onClick={onChoose} className="button button-primary mt-2 w-full">
        Get Started
      </Link>
    </div>
  )
}
