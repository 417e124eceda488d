import { serviceColours } from '../shared/theme.ts'
import { type PriceRange, prices } from './prices.ts'

export type ServiceSlug = keyof typeof serviceColours

interface ServiceCopy {
  slug: ServiceSlug
  title: string
  tagline: string
  description: string
  technologies: string[]
  keyFeatures: string[]
  metric: string
  price?: PriceRange
}

export interface Service extends ServiceCopy {
  path: string
  colour: string
}

const copy: ServiceCopy[] = [
  {
    slug: 'application-security',
    title: 'Application Security',
    tagline: 'Find the flaw before the release does.',
    description:
      'Static, dynamic and dependency analysis tuned to your code, with manual review of the logic that no scanner understands.',
    technologies: ['SAST', 'DAST', 'SCA', 'OWASP ASVS'],
    keyFeatures: ['Secure code review', 'Findings traced to the line', 'Fixes checked by retest'],
    metric: '85% vulnerability reduction',
    price: prices.applicationSecurity,
  },
  {
    slug: 'devsecops',
    title: 'DevSecOps',
    tagline: 'Make the secure path the fast one.',
    description:
      'Security checks that run inside your pipeline, finish before the review does, and block only what is worth blocking.',
    technologies: ['GitHub Actions', 'GitLab CI', 'Terraform', 'OPA'],
    keyFeatures: ['Pipeline hardening', 'Policy as code', 'Signed builds and SBOMs'],
    metric: '95% faster deployments',
    price: prices.devSecOps,
  },
  {
    slug: 'offensive-security',
    title: 'Offensive Security',
    tagline: 'See what an attacker would reach.',
    description:
      'Penetration tests and adversary simulations that chain small weaknesses into the attack paths that would really hurt.',
    technologies: ['MITRE ATT&CK', 'Active Directory', 'Web and API'],
    keyFeatures: ['Penetration testing', 'Red teaming', 'Purple teaming'],
    metric: '15 critical findings average',
    price: prices.penetrationTest,
  },
  {
    slug: 'cloud-security',
    title: 'Cloud Security',
    tagline: 'Know who can reach what, and why.',
    description:
      'Identity, network and data exposure reviewed across every account, then held in place by guardrails instead of memos.',
    technologies: ['AWS', 'Azure', 'Google Cloud', 'Kubernetes'],
    keyFeatures: ['Configuration review', 'Least-privilege identity', 'Continuous compliance'],
    metric: '99.9% compliance rate',
  },
  {
    slug: 'security-advisory',
    title: 'Security Advisory',
    tagline: 'Spend on the risks that matter.',
    description:
      'Governance, vulnerability management and threat intelligence for leaders who must defend a plan to a board or an auditor.',
    technologies: ['NIST CSF', 'ISO 27001', 'SOC 2', 'CIS Controls'],
    keyFeatures: ['Risk and compliance', 'Vulnerability management', 'Threat intelligence'],
    metric: '90% risk reduction',
  },
]

export const services: Service[] = copy.map((service) => ({
  ...service,
  path: `/services/${service.slug}`,
  colour: serviceColours[service.slug],
}))

export const servicesOverview = {
  title: 'Security Services',
  headline: 'From the first commit to the board report',
  description:
    'Five practices that share one team and one view of your risk. Start with the one that hurts, and we will tell you if the cause lies in another.',
  word: 'SECURE',
  path: '/services',
}

/** An enquiry may name a service that has since been taken off the site. */
export function serviceTitle(slug: string | null): string | null {
  return services.find((service) => service.slug === slug)?.title ?? slug
}
