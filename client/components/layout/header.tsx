import { Menu, Phone, X } from 'lucide-react'
import { type FocusEvent, type ReactNode, useRef, useState } from 'react'
import { Link, type Location, NavLink, useLocation } from 'react-router'
import { company } from '../../content/company.ts'
import { barLinks, homeLink, type NavigationLink } from '../../content/navigation.ts'
import { useScrolledPast } from '../../hooks/use-browser.ts'
import { useEscape } from '../../hooks/use-escape.ts'
import { Logo } from '../art/logo.tsx'
import { PhoneLink } from '../sales-links.tsx'
import { MobileMenu, mobileMenuId } from './mobile-menu.tsx'
import { ServicesMenu } from './services-menu.tsx'

export function Header(): ReactNode {
  const isScrolled = useScrolledPast(10)
  const location = useLocation()
  // The menu belongs to the page that it was opened on, so the browser's Back closes it too.
  const [menuOpenedAt, setMenuOpenedAt] = useState<Location | null>(null)
  const isMenuOpen = menuOpenedAt === location
  const toggle = useRef<HTMLButtonElement>(null)
  const closeMenu = (): void => setMenuOpenedAt(null)
  useEscape(isMenuOpen, () => {
    closeMenu()
    toggle.current?.focus()
  })
  function closeWhenLeft({ currentTarget, relatedTarget }: FocusEvent): void {
    if (relatedTarget && !currentTarget.contains(relatedTarget)) closeMenu()
  }
  const backdrop = isScrolled ? 'bg-ink/80 backdrop-blur-lg' : 'border-transparent noscript:bg-ink'

  return (
    <header
      className={`fixed inset-x-0 top-0 z-40 border-b transition-colors print:static ${isMenuOpen ? 'bg-ink' : backdrop}`}
    >
      <nav aria-label="Main" onBlur={closeWhenLeft}>
        <div className="shell flex h-18 items-center justify-between">
          <Link to="/" aria-label={`${company.name} home`} onClick={closeMenu}>
            <Logo />
          </Link>
          <div className="hidden items-center gap-1 text-[0.9375rem] text-muted md:flex lg:gap-3">
            <BarLink {...homeLink} />
            <ServicesMenu />
            {barLinks.map((link) => (
              <BarLink key={link.path} {...link} />
            ))}
            <Link to="/contactus" className="button ml-3 min-h-10 bg-text px-4 text-ink hover:bg-accent">
              Get Started
            </Link>
          </div>
          <div className="-mr-2.5 flex md:hidden">
            <PhoneLink className="icon-button">
              <Phone size={20} />
              <span className="sr-only">Call us</span>
            </PhoneLink>
            <button
              ref={toggle}
              type="button"
              className="icon-button text-text noscript:hidden"
              aria-label="Toggle menu"
              aria-expanded={isMenuOpen}
              aria-controls={mobileMenuId}
              onClick={() => setMenuOpenedAt(isMenuOpen ? null : location)}
            >
              {isMenuOpen ? <X /> : <Menu />}
            </button>
          </div>
        </div>
        <MobileMenu isOpen={isMenuOpen} onChoose={closeMenu} />
      </nav>
    </header>
  )
}

function BarLink({ label, path }: NavigationLink): ReactNode {
  return (
    <NavLink to={path} className="px-3 py-2 transition-colors hover:text-text aria-[current]:text-text">
      {label}
    </NavLink>
  )
}
