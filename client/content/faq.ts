import { formatCount } from '../shared/format-count.ts'
import { prices } from './prices.ts'
import { unwrap } from './prose.ts'

const { penetrationTest, startingAt } = prices

export const faq = [
  {
    question: 'How much does a penetration test cost?',
    answer:
      unwrap(`Between ${formatCount(penetrationTest.from)} and ${formatCount(penetrationTest.to)} USD, depending on
      scope. A web application starts at ${formatCount(startingAt.webApplicationTest)}, a network at
      ${formatCount(startingAt.networkTest)} and an enterprise-wide test at ${formatCount(startingAt.enterpriseTest)}.
      We agree the scope and the price in writing before any testing begins.`),
  },
  {
    question: 'How long does an engagement take?',
    answer:
      'A penetration test takes 2 to 6 weeks and a cloud assessment 2 to 4. Application security programs take 4 to 8 weeks, and DevSecOps work 4 to 12. You receive findings as we confirm them, not only at the end.',
  },
  {
    question: 'Do we need a penetration test or a red team?',
    answer:
      'A penetration test finds as many exploitable weaknesses as it can in an agreed scope. A red team pursues one objective quietly, to learn whether you would notice and stop it. If nobody watches your alerts yet, start with the test.',
  },
  {
    question: 'Will testing disrupt production?',
    answer:
      'Rules of engagement set the targets, the hours, the excluded techniques and a contact who can stop the test at once. We run no denial-of-service or destructive test unless you ask for it in writing.',
  },
  {
    question: 'Where do you work?',
    answer:
      'With organizations in the United States, Canada, the United Kingdom, Australia and Europe. Most work is remote, and scheduled around your team’s hours.',
  },
]
