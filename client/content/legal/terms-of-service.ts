import { company } from '../company.ts'
import { heading, list, paragraph } from '../prose.ts'
import type { LegalPage } from './legal-page.ts'

export const termsOfService: LegalPage = {
  title: 'Terms of Service',
  description: `The terms on which ${company.name} provides this website, its articles and its newsletter.`,
  lastUpdated: 'December 30, 2024',
  content: [
    paragraph(`These terms apply to this website and to the newsletters and briefings of ${company.name} ("we"). By
    using them you accept these terms. If you do so for an organization, you confirm that you may accept on its
    behalf.`),

    heading('Our services'),
    paragraph(`We provide consulting only under a signed agreement, which prevails over these terms. Prices, timelines
      and results on this site are indicative, and are neither an offer nor a guarantee. Sending us a message does not
      make you a client, and we test no system without written authorization from someone entitled to give it.`),

    heading('Articles and briefings'),
    paragraph(`What we publish is general information, written without knowledge of your systems. It is not legal or
      professional advice. Threat reporting is often incomplete and dates quickly, so verify it before you act.
      Briefings may name malicious domains, addresses and files: do not visit or run them. We are not responsible for
      other sites that we link to.`),

    heading('Acceptable use'),
    paragraph('You agree not to:'),
    list(
      'Probe, scan or attack this site without our written permission, or try to reach its staff area or other data.',
      'Disrupt the site, or get around its limits.',
      'Submit forms by automated means, or send unlawful, misleading or malicious content.',
      "Pose as someone else, or subscribe another person's address without their consent.",
      'Use anything that we publish against systems that you are not authorized to test.',
    ),
    paragraph(`If you come across a vulnerability in this site, please tell us at {email}, and give us reasonable time
      to fix it before you disclose it.`),

    heading('The contact form'),
    paragraph(`The form accepts 3 submissions per hour from one IP address. Excessive or automated use may lead to
      temporary or permanent blocking. With each submission we record your email address and message, your name and
      country if given, your IP address, a timestamp and your privacy-agreement status, and our server sends a
      notification to our team chat service. The Privacy Policy has the details.`),
    paragraph('The form is not an emergency channel. If you are dealing with an active incident, call {phone}.'),

    heading('The newsletter'),
    paragraph(`The newsletter is free. You can change your lists or unsubscribe at any time through the link in every
      issue. We may change its content or schedule, or stop publishing it.`),

    heading('Intellectual property'),
    paragraph(`The text, artwork and branding on this site belong to ${company.name} or its licensors. You may link to
    our pages, quote short passages with credit, and share articles within your organization. Material that carries a
    Traffic Light Protocol marking may be shared as that marking allows. Any other reproduction needs our written
    permission. Other companies' names and marks belong to their owners.`),

    heading('Disclaimer and liability'),
    paragraph(`The site and its content are provided "as is", without any warranty that they are accurate, complete or
      always available. To the extent that the law allows, we are not liable for indirect or consequential loss, or for
      loss of profit or data, that arises from using or relying on them. Nothing here excludes a liability or a right
      that cannot lawfully be excluded.`),

    heading('Governing law'),
    paragraph(`These terms are governed by the laws of Canada and of the province in which ${company.name} has its
    principal office, and disputes will be heard by the courts there. If a court finds part of these terms
    unenforceable, the rest still applies.`),

    heading('Changes and questions'),
    paragraph(`We may revise these terms by publishing a new version here, which applies from its date. For any
      question, write to {email} or call {phone}.`),
  ],
}
