import { archivePath } from '../shared/archive.ts'

export interface NavigationLink {
  label: string
  path: string
}

export const homeLink: NavigationLink = { label: 'Home', path: '/' }

/** In the top bar, after Home and Services. */
export const barLinks: NavigationLink[] = [
  { label: 'About', path: '/about' },
  { label: 'Careers', path: '/careers' },
  { label: 'Blog', path: '/blog' },
]

export const legalLinks = [
  { label: 'Privacy Policy', path: '/privacy-policy' },
  { label: 'Terms of Service', path: '/terms-of-service' },
  { label: 'Cookie Policy', path: '/cookie-policy' },
] as const

export type LegalPath = (typeof legalLinks)[number]['path']

export const companyLinks: NavigationLink[] = [
  { label: 'About Us', path: '/about' },
  { label: 'Careers', path: '/careers' },
  { label: 'Contact Us', path: '/contactus' },
  ...legalLinks,
]

export const readingLinks: NavigationLink[] = [
  { label: 'Security Blog', path: '/blog' },
  { label: 'Threat Briefings', path: archivePath },
]

export const signUpAnchor = 'newsletter-signup'
