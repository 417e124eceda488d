import {
  BadgeCheck,
  CalendarClock,
  ClipboardCheck,
  DollarSign,
  Gauge,
  type LucideIcon,
  Radar,
  Siren,
  TrendingDown,
  TrendingUp,
} from 'lucide-react'
import { palette, serviceColours } from '../shared/theme.ts'

export interface Statistic {
  value: number
  prefix?: string
  suffix?: string
  decimals?: number
  label: string
}

export interface StatisticCard extends Statistic {
  icon: LucideIcon
  colour: string
  description: string
  /** A picture of the number: `lit` marks out of `total`, in rows of `columns`. */
  tally: { lit: number; total: number; columns: number; note: string }
}

interface ValueCard {
  icon: LucideIcon
  colour: string
  stat: string
  title: string
  description: string
}

export const homeMetadata = {
  title: 'Cybersecurity Consulting for Enterprises',
  description:
    'Application security, DevSecOps, penetration testing, cloud security and advisory from a boutique consultancy. Prevent, Detect, Respond.',
  path: '/',
}

export const hero = {
  opening: 'Security built on',
  headlines: ['Operational Excellence', 'Risk Management', 'Subject Matter Experts', 'Professional Services'],
  lead: 'We find the paths an attacker would take through your code, cloud and network, then work beside your engineers until they are closed.',
}

export const heroStatistics: Statistic[] = [
  { value: 500, suffix: '+', label: 'Assessments' },
  { value: 15, suffix: 'K+', label: 'Vulnerabilities' },
  { value: 99.8, suffix: '%', decimals: 1, label: 'Satisfaction' },
]

export const servicesIntro = {
  title: 'Five practices, one view of your risk',
  text: 'An attacker does not stop where one team hands over to the next. Neither do we: the people who test your systems also help to fix and run them.',
  topics: [
    'Penetration Testing',
    'Secure Code Review',
    'Red Teaming',
    'Pipeline Security',
    'Cloud Assessments',
    'Compliance',
    'Incident Response',
    'Threat Intelligence',
    'Vulnerability Management',
    'Security Training',
  ],
}

export const whyChoose = {
  title: 'A finding is only useful once it is fixed',
  text: 'So every one that we report comes with proof, a business consequence and a change that your engineers can make. Then we test it again.',
  promises: [
    'The consultant who scopes the work is the one who does it.',
    'You hear about a critical finding the day we confirm it.',
    'Nothing reaches the report until we have reproduced it.',
  ],
}

export const sampleFinding = {
  caption: 'An illustrative finding, in the form that you would receive it.',
  severity: 'Critical',
  weakness: 'CWE-639',
  title: 'Any customer can download another customer’s invoices',
  request: 'GET /invoices/8021 as tenant A',
  response: '200 OK { "tenant": "B", … }',
  impact: 'Invoice numbers are sequential, so one trial account can collect the billing history of every customer.',
  fix: 'Take the tenant from the session and apply it in the repository layer, where no endpoint can skip it.',
  progress: ['Reported', 'Fixed', 'Retested'],
}

export const valueCards: ValueCard[] = [
  {
    icon: ClipboardCheck,
    colour: palette.accent,
    stat: '500+',
    title: 'Assessments',
    description: 'Enough systems seen to know where yours is likely to give way, and to look there first.',
  },
  {
    icon: Gauge,
    colour: serviceColours['application-security'],
    stat: '3x',
    title: 'Faster Results',
    description: 'Findings reach your tracker as we confirm them, so fixing starts before testing ends.',
  },
  {
    icon: BadgeCheck,
    colour: serviceColours['cloud-security'],
    stat: '15+',
    title: 'Certifications',
    description: 'Held by the people who do the work, across offensive, cloud and governance disciplines.',
  },
  {
    icon: TrendingUp,
    colour: serviceColours.devsecops,
    stat: '4:1',
    title: 'Average ROI',
    description: 'We make the tools that you already own work before we suggest buying another.',
  },
  {
    icon: Radar,
    colour: serviceColours['security-advisory'],
    stat: '360°',
    title: 'Protection',
    description: 'Code, pipeline, cloud and process are examined together, because attacks cross all four.',
  },
  {
    icon: TrendingDown,
    colour: serviceColours['offensive-security'],
    stat: '90%',
    title: 'Average Risk Reduction',
    description: 'We go after root causes, so that one change retires a whole class of findings.',
  },
]

export const stakesTitle = 'What it costs to find out the hard way'

export const statisticCards: StatisticCard[] = [
  {
    icon: DollarSign,
    colour: serviceColours['offensive-security'],
    value: 4.45,
    prefix: '$',
    suffix: 'M',
    decimals: 2,
    label: 'Average breach cost',
    description: 'Investigation, downtime, notification and the customers who do not come back.',
    tally: { lit: 89, total: 89, columns: 20, note: 'One mark is $50,000' },
  },
  {
    icon: Siren,
    colour: serviceColours['security-advisory'],
    value: 75,
    suffix: '%',
    label: 'Of organizations have incidents',
    description: 'Plan for one. What you rehearse beforehand decides how far it spreads.',
    tally: { lit: 75, total: 100, columns: 20, note: 'One mark is 1% of organizations' },
  },
  {
    icon: CalendarClock,
    colour: serviceColours['application-security'],
    value: 287,
    label: 'Days to identify and contain a breach',
    description: 'Most of a year in which someone else can read, copy and wait.',
    tally: { lit: 287, total: 365, columns: 40, note: 'One mark is a day of the year' },
  },
]
