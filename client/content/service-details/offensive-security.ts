import { points } from '../points.ts'
import { dollarRange, dollars, prices } from '../prices.ts'
import type { ServiceDetail } from './service-detail.ts'

export const offensiveSecurity: ServiceDetail = {
  introduction:
    'Breaches are chains: an old portal, a reused password, a service account with too much reach. We build the chain under agreed rules, and show you the cheapest link to break.',
  facts: [
    { label: 'Investment Range', value: dollarRange(prices.penetrationTest) },
    { label: 'Timeline', value: '2–6 weeks' },
    { label: 'Results', value: '15 critical findings average' },
  ],
  offerings: [
    {
      name: 'Network Penetration Testing',
      title: 'From the perimeter to the domain',
      summary: `What an outsider can get into, and how far one compromised laptop would take them. From ${dollars(prices.startingAt.networkTest)}, or ${dollars(prices.startingAt.enterpriseTest)} across an enterprise.`,
      capabilities: points({
        'External testing':
          'Discovery and exploitation of exposed services, including the ones missing from your inventory.',
        'Internal testing': 'Credential relay, lateral movement and privilege escalation from an ordinary account.',
        'Active Directory': 'Kerberos abuse, delegation, certificate templates and the ACL paths to domain admin.',
        Segmentation: 'Proof of whether your sensitive networks are isolated as the diagram says.',
      }),
    },
    {
      name: 'Red Team Assessment',
      title: 'One objective, pursued quietly',
      summary: 'A test of your people, process and tooling together, known only to a small control group.',
      capabilities: points({
        'Threat-led scenarios': 'Objectives and techniques drawn from the groups that target your sector.',
        'Initial access': 'Phishing, help-desk pretexts and exposed services, within written rules of engagement.',
        'Covert operations': 'Persistence and movement toward the objective, against your live defenses.',
        'Timeline debrief': 'Each of our actions, set beside what your team saw and did.',
      }),
    },
    {
      name: 'Purple Team Engagement',
      title: 'Attack and defense at one table',
      summary: 'We run a technique, your analysts look for it, and together we fix whatever hid it.',
      capabilities: points({
        'Technique emulation': 'MITRE ATT&CK procedures, run one at a time and in several variations.',
        'Telemetry review': 'For each miss, whether the event was never logged, never collected or never alerted on.',
        'Detection engineering': 'Rules are written and tuned in your SIEM or EDR, then tested again.',
        'Response drills': 'Analysts take a live alert through triage and containment.',
      }),
    },
    {
      name: 'Application Security Testing',
      title: 'Hands-on testing of what you ship',
      summary: `Manual testing with an account in every role, and with the source if you will share it. From ${dollars(prices.startingAt.webApplicationTest)}.`,
      capabilities: points({
        'Web applications': 'Access control, injection and session flaws, against the OWASP ASVS.',
        APIs: 'Object-level authorization, mass assignment and the older versions still being served.',
        'Mobile applications': 'Local storage, transport security and what the back end takes on trust.',
        'Business logic': 'Prices, limits and workflows, used in the order that you did not intend.',
      }),
    },
  ],
  benefits: points({
    'Proof you can reproduce':
      'Each finding has the steps and the evidence, so that nobody argues about whether it is real.',
    'Priorities from attack paths': 'You learn which single fix breaks the most routes to your critical systems.',
    'Detection that has been tested': 'You know which techniques raise an alert, because someone has tried them.',
  }),
  callToAction: 'Name the system that you cannot afford to lose',
}
