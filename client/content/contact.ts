import { points } from './points.ts'

export const contact = {
  title: 'Contact Us',
  headline: 'Talk to someone who does the work',
  description:
    'Tell us what you run and what worries you. A consultant replies within 24 hours to arrange a call, with no obligation.',
  path: '/contactus',
  statistics: [
    { value: '500+', label: 'Assessments' },
    { value: '85%', label: 'Faster remediation' },
    { value: '24-HR', label: 'Response' },
  ],
}

export const firstSteps = points({
  'You write': 'A few lines on what you run and what worries you. A consultant replies within 24 hours.',
  'We talk': 'You speak to the person who would do the work, with no obligation.',
  'You decide': 'The call ends with a scope to agree in writing, or an honest reason to wait.',
})
