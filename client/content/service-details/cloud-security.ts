import { points } from '../points.ts'
import type { ServiceDetail } from './service-detail.ts'

export const cloudSecurity: ServiceDetail = {
  introduction:
    'In the cloud, identity is the perimeter and one policy can undo the rest. We work out what each role can really reach across AWS, Azure and Google Cloud, and narrow it without breaking production.',
  facts: [
    { label: 'Timeline', value: '2–4 weeks for an assessment' },
    { label: 'Access We Need', value: 'One read-only role' },
    { label: 'Results', value: '99.9% compliance rate' },
  ],
  offerings: [
    {
      name: 'Security Assessment',
      title: 'What is exposed, and to whom',
      summary:
        'A review of every account, subscription and project, ranked by what an attacker could do with each weakness.',
      capabilities: points({
        'Configuration review':
          'Storage, networks, keys and logging against the CIS Benchmarks, with public exposure first.',
        'Identity analysis':
          'Effective permissions, cross-account trust and the role chains that end in administrator.',
        'Architecture review': 'Account boundaries, Kubernetes clusters and how far one compromised workload can go.',
      }),
    },
    {
      name: 'Compliance & Governance',
      title: 'Guardrails that hold between audits',
      summary: 'Your side of the shared responsibility model, mapped to the standards that your customers ask about.',
      capabilities: points({
        'Control mapping': 'Each requirement is tied to a cloud setting and to the query that proves it.',
        'Preventive guardrails':
          'Organization-level policies that refuse a public bucket or an unapproved region outright.',
      }),
    },
    {
      name: 'Operations & DevSecOps',
      title: 'Secure as it changes',
      summary: 'A cloud estate changes daily, so the checks have to run as often.',
      capabilities: points({
        'Detection and response':
          'Audit logs in an account that attackers cannot alter, with alerts and runbooks for stolen credentials.',
        'Secure provisioning': 'Hardened infrastructure modules, checked in the pipeline and watched for drift.',
      }),
    },
  ],
  standards: ['SOC 2 Type II', 'ISO 27001', 'HIPAA', 'FedRAMP'],
  benefits: points({
    'A smaller blast radius': 'A leaked key opens one workload, and not the organization.',
    'Fixes delivered as code':
      'Remediation arrives as changes to your templates, so the next deployment does not undo it.',
    'Evidence on demand': 'The checks that protect you also produce what the auditor asks for.',
  }),
  callToAction: 'Find out what your cloud roles can really reach',
}
