import { company } from './company.ts'
import { points } from './points.ts'

export const about = {
  title: 'About Us',
  headline: 'A small firm, on purpose',
  description: `${company.name} is a boutique cybersecurity consultancy, founded in ${company.founded}. We stay small so that the person you meet on the first call is the person who does the work.`,
  word: 'PEOPLE',
  path: '/about',

  name: points({
    Cybersecurity: 'It is all that we do, from the code to the boardroom.',
    Intelligence: 'We start from how organizations like yours are really attacked.',
    Protection: 'Controls go where they break the most attack paths.',
    Hardening: 'Safe defaults, so that nobody has to remember the rule.',
    Evaluation: 'A control counts once someone has tried to get past it.',
    Response: 'Something will get through. We make sure that you are ready.',
  }),

  approachIntro:
    'Six activities in a loop. Most clients join it at the assessment, and each turn should leave less to find.',
  approach: points({
    'Prevent & Protect':
      'Remove whole classes of weakness by design, before a scanner or an attacker has to find them.',
    'Detect & Monitor': 'Collect the events that matter, and prove that each alert fires by running the technique.',
    'Respond & Recover': 'Decide in advance who may pull which plug, and rehearse the restore before you need it.',
    'Assess & Analyze': 'Test systems as they are deployed, and follow each finding back to its cause.',
    'Secure & Control': 'Give every person and workload the least access that works, and enforce it in code.',
    'Improve & Optimize': 'Measure time to fix, retire the controls that do nothing, and go around again.',
  }),

  whyUs: [
    'A security report is easy to write and easy to shelve. We judge an engagement by what is different in your systems a month after it ends.',
    'So we work in your tracker and your repositories, and we talk to the engineers who own the code. We say what we did not test as plainly as what we did. When a finding is minor we call it minor, and when you do not need a service we tell you so.',
    'You get senior attention, a scope agreed in writing, and advice that is specific enough to be checked.',
  ],
}
