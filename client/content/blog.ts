import type { TopicName } from '../shared/post.ts'
import { palette, serviceColours } from '../shared/theme.ts'
import { company } from './company.ts'

export const blog = {
  title: 'Security Blog',
  headline: 'Notes from the work',
  description:
    'What we have learned from testing, building and defending systems, written for the people who have to do it next.',
  word: 'DECODE',
  path: '/blog',
}

export const defaultCategory = 'Security Insights'

export const topics: Record<TopicName, { title: string; description: string; colour: string }> = {
  'application-security': {
    title: 'Application Security',
    description: 'Design, review and testing of the software that you ship.',
    colour: serviceColours['application-security'],
  },
  devsecops: {
    title: 'DevSecOps',
    description: 'Pipelines, supply chains and checks that developers keep.',
    colour: serviceColours.devsecops,
  },
  'offensive-security': {
    title: 'Offensive Security',
    description: 'How attacks unfold, and how to get value from a test.',
    colour: serviceColours['offensive-security'],
  },
  'threat-intelligence': {
    title: 'Threat Intelligence',
    description: 'Telling which of today’s headlines applies to you.',
    colour: palette.accent,
  },
}

/** The post whose headings are laid out as numbered steps. */
export const steppedPostSlug = 'from-idea-to-launch-development-process'

/** The author of a post that names none. */
export const teamByline = `${company.name} Security Team`
