import { points } from '../points.ts'
import type { ServiceDetail } from './service-detail.ts'

export const securityAdvisory: ServiceDetail = {
  introduction:
    'There is always more to fix than there is budget. We help you choose, in terms that a board can weigh and an engineer can act on, and then help you show that it worked.',
  facts: [
    { label: 'Engagement', value: 'Project or retainer' },
    { label: 'Deliverable', value: 'A ranked, costed roadmap' },
    { label: 'Results', value: '90% risk reduction' },
  ],
  offerings: [
    {
      name: 'Governance Risk & Compliance',
      title: 'A program that you can defend',
      summary: 'One set of controls, sized to your risks and mapped to every framework that you answer to.',
      capabilities: points({
        'Risk assessment': 'Loss scenarios with owners, likelihoods and costs that finance will recognize.',
        'Audit readiness': 'Gap analysis and evidence preparation for SOC 2, ISO 27001 and HIPAA.',
        'Policy and training':
          'Short policies that describe what you really do, and training built on your own systems.',
        'Third-party risk': 'Vendor reviews in proportion to the data and access that each one holds.',
        'Incident readiness': 'Response plans and tabletop exercises, with counsel and executives in the room.',
      }),
    },
    {
      name: 'Vulnerability Management',
      title: 'From a backlog to a routine',
      summary: 'A process that gets the exploitable few fixed quickly, and deals with the rest in bulk.',
      capabilities: points({
        'Asset discovery': 'One inventory, reconciled from cloud, endpoint and network sources.',
        'Scan coverage': 'Authenticated scanning, and a list of what it does not reach.',
        Prioritization: 'Known exploitation, EPSS and exposure, weighed alongside CVSS.',
        'Remediation targets': 'Deadlines by risk tier, agreed with the teams that must meet them.',
        'Exception handling': 'Accepted risks get an owner, a compensating control and an expiry date.',
        'Fix verification': 'A ticket closes when a rescan agrees.',
        Reporting: 'Time to fix and overdue exposure, by team and over time.',
      }),
    },
    {
      name: 'Cyber Threat Intelligence',
      title: 'Intelligence that changes a decision',
      summary: 'Reporting filtered to your sector, suppliers and technology, with an action attached.',
      capabilities: points({
        'Intelligence requirements': 'The few questions that your leaders and defenders need answered.',
        'Threat profiling': 'Who targets organizations like yours, and the techniques that they rely on.',
        'Exposure monitoring': 'Leaked credentials, lookalike domains and breaches at your suppliers.',
        'Daily briefings': 'What changed overnight, whether it affects you, and what to do today.',
      }),
    },
  ],
  benefits: points({
    'A budget with reasons': 'Each line of spending is tied to a loss that it makes less likely or less severe.',
    'One effort, many audits': 'A control is implemented and evidenced once, whichever framework asks for it.',
    'Advice from people who test': 'Our recommendations come from seeing which controls stop a real attack.',
  }),
  callToAction: 'Bring us the question that your board keeps asking',
}
