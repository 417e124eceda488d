import { points } from '../points.ts'
import { dollarRange, prices } from '../prices.ts'
import type { ServiceDetail } from './service-detail.ts'

export const applicationSecurity: ServiceDetail = {
  introduction:
    'Scanners are good at patterns and blind to intent. We tune the tools until your developers believe them, and read by hand the code that decides who may do what.',
  facts: [
    { label: 'Investment Range', value: dollarRange(prices.applicationSecurity) },
    { label: 'Timeline', value: '4–8 weeks' },
    { label: 'ROI', value: '85% reduction in vulnerabilities' },
  ],
  offerings: [
    {
      name: 'SAST',
      title: 'Static Application Security Testing',
      summary:
        'Analysis of source code that follows untrusted input to the places where it can do harm, before anything is deployed.',
      capabilities: points({
        'Taint analysis': 'Input is traced across functions and files to queries, shells, templates and deserializers.',
        'Custom rules': 'Rules for your own frameworks and wrappers, which stock rule sets do not recognize.',
        'Secret detection':
          'Keys and tokens found in the working tree and in history, with an order for rotating them.',
        'Pull request feedback':
          'Only new findings are shown, on the changed line, while the author still has the context.',
        'False-positive triage': 'We work through the backlog once, and fix the rule behind each wrong result.',
        'Weakness mapping': 'Findings are grouped by CWE, so you can see which mistakes your teams repeat.',
      }),
    },
    {
      name: 'DAST',
      title: 'Dynamic Application Security Testing',
      summary:
        'Testing of the running application, which catches what only appears once code, configuration and proxies meet.',
      capabilities: points({
        'Authenticated scanning': 'Scans that stay signed in through single sign-on, and run as each of your roles.',
        'API coverage':
          'REST and GraphQL endpoints are exercised from their schemas, including those no page links to.',
        'Injection testing':
          'SQL, command and template injection and SSRF, with out-of-band checks for the blind cases.',
        'Session handling': 'Token lifetime, rotation at login, logout and cookie attributes are checked as deployed.',
        'Configuration checks': 'TLS, CORS, security headers and debug endpoints, as the internet sees them.',
        'Release regression': 'Each confirmed finding becomes a repeatable test against staging.',
      }),
    },
    {
      name: 'SCA',
      title: 'Software Composition Analysis',
      summary:
        'An inventory of the code that you ship but did not write, and a way to tell which advisories apply to you.',
      capabilities: points({
        'Dependency inventory': 'Direct and transitive packages, resolved from lockfiles and built artifacts.',
        'Reachability analysis': 'Advisories are ranked by whether your code can call the vulnerable function.',
        'SBOM generation': 'A CycloneDX or SPDX document for each release, ready for the customer who asks.',
        'License review': 'Copyleft and unknown licenses are flagged before they reach a product you distribute.',
        'Container images': 'Operating system packages in base images, and the smallest upgrade that clears them.',
        'Malicious packages': 'Controls against typosquatting, dependency confusion and hostile install scripts.',
      }),
    },
    {
      name: 'Secure Code Review',
      title: 'Manual Secure Code Review',
      summary: 'A consultant reads the code that matters most, looking for the flaws that have no signature.',
      capabilities: points({
        Authentication: 'Login, recovery, second factors, and the OAuth or SAML flows around them.',
        Authorization: 'Object-level checks and tenant isolation on every path, exports and background jobs included.',
        'Business logic': 'Races, replays and skipped steps in payments, approvals and quotas.',
        Cryptography: 'Choice of primitives, nonce handling, key storage and what happens at rotation.',
        'Data handling': 'File uploads, parsers, and the sensitive values that end up in logs and caches.',
        'Developer walkthrough': 'We go through each finding with its owner, and review the patch.',
      }),
    },
  ],
  benefits: points({
    'Cheaper fixes': 'A flaw caught in a pull request costs a commit. The same flaw in production costs an incident.',
    'Results that developers read': 'A short list that is nearly always right gets acted on. A long one gets muted.',
    'Evidence for your customers': 'Retest reports and SBOMs answer a security questionnaire with documents.',
  }),
  callToAction: 'Start with the application that worries you most',
}
