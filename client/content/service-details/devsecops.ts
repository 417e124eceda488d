import { points } from '../points.ts'
import { dollarRange, prices } from '../prices.ts'
import type { ServiceDetail } from './service-detail.ts'

export const devSecOps: ServiceDetail = {
  introduction:
    'Your pipeline holds the keys to production, and it is also the best place to enforce a rule. We harden it first, then move the manual sign-offs into it.',
  facts: [
    { label: 'Investment Range', value: dollarRange(prices.devSecOps) },
    { label: 'Timeline', value: '4–12 weeks' },
    { label: 'Performance', value: '95% faster deployments' },
  ],
  offerings: [
    {
      name: 'Pipeline Security Integration',
      title: 'A pipeline that is hard to abuse',
      summary:
        'The right check at each stage from commit to release, on a build system that an attacker cannot borrow.',
      capabilities: points({
        'CI/CD hardening':
          'Ephemeral runners, pinned actions, and no secrets within reach of an untrusted pull request.',
        'Staged testing': 'Fast checks on every change and deep ones overnight, so that nobody waits on a scanner.',
        'Short-lived credentials': 'OIDC federation replaces the cloud keys stored in your CI settings.',
        'Signed artifacts': 'Provenance is recorded at build time and verified before anything is deployed.',
      }),
    },
    {
      name: 'Security Automation',
      title: 'Routine work, done by machines',
      summary: 'The tasks that fill a security team’s week, turned into code that your platform team can own.',
      capabilities: points({
        'Infrastructure as code checks': 'Terraform plans and Kubernetes manifests are tested before they are applied.',
        'Dependency updates': 'Grouped, tested upgrades that wait out a new release’s first days.',
        'Finding routing': 'Results are deduplicated and sent to the team that owns the code, with a due date.',
        'Secret response': 'A leaked credential is revoked and reissued by a runbook that has been rehearsed.',
      }),
    },
    {
      name: 'Compliance & Governance',
      title: 'Audit evidence as a by-product',
      summary: 'Controls expressed as policy that the pipeline enforces, so that every release documents itself.',
      capabilities: points({
        'Policy as code': 'Rules are versioned, reviewed and tested like the software that they govern.',
        'Change evidence': 'Who wrote, approved, built and deployed each change is captured as it happens.',
        'Separation of duties':
          'Branch protection and environment approvals that satisfy an auditor without a ticket queue.',
        'Expiring exceptions': 'Each waiver has an owner, a reason and a date on which the check returns.',
      }),
    },
  ],
  benefits: points({
    'No queue before release': 'Checks run beside the tests, so a release no longer waits for a review slot.',
    'A smaller supply-chain target': 'A stolen token or a poisoned dependency reaches less, and for less time.',
    'Yours to keep': 'Everything lives in your repositories, and we pair with the people who will maintain it.',
  }),
  callToAction: 'Show us one pipeline, from commit to production',
}
