import { points } from './points.ts'

export const careers = {
  title: 'Careers',
  headline: 'Do the work that you would want to sign',
  description:
    'We look for people who are curious about how systems fail, careful with other people’s production, and able to explain both in writing.',
  word: 'TALENT',
  path: '/careers',

  areas: points({
    'Security Analysts & Risk Management':
      'Turn technical findings into loss scenarios and priorities that a leadership team can act on.',
    'Offensive Security Testing':
      'Test networks and applications, run red and purple team exercises, and write it up so that it gets fixed.',
    'DevSecOps & Cloud Security':
      'Harden pipelines and cloud estates in code, pairing with the client’s platform engineers.',
    'Compliance & Infrastructure Security':
      'Map frameworks onto real systems, and build controls that work between audits too.',
    'Incident Response & Threat Intelligence':
      'Investigate intrusions, track the groups behind them, and write the daily briefing.',
    'Leadership & Business Development': 'Scope work honestly, grow a practice, and look after the people in it.',
  }),

  culture: points({
    'Evidence settles it': 'A working proof of concept outranks a job title, whoever brings it.',
    'Everything is reviewed': 'A colleague reads each report before a client does. It is how all of us get better.',
    'Trust is the product': 'Clients hand us their worst secrets. We stay in scope, and own up to mistakes at once.',
  }),

  benefits: [
    'Competitive pay',
    'Remote work and flexible hours',
    'A budget for training and certification',
    'Time for research between engagements',
    'Health coverage and paid leave',
    'Mentoring from senior consultants',
  ],

  howToApply:
    'Send a résumé and something that you made: a write-up, a tool, a detection rule or a talk. Leave out anything that belongs to a past client.',
  mailSubject: 'Career Application',
}
