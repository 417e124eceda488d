import type { PostSource } from '../../shared/post.ts'
import { teamByline } from '../blog.ts'
import { heading, list, paragraph, quote, subheading, unwrap } from '../prose.ts'

export const engagementFramework: PostSource = {
  id: '7',
  slug: 'six-phase-security-engagement-framework',
  title: 'The Six Phases of a Security Engagement, and What to Demand From Each',
  excerpt: unwrap(`Two penetration tests with the same title and price can deliver very different things. Here is how
    we run one from scoping to retest, and what you should hold at the end of every phase.`),
  category: 'Process',
  topics: ['offensive-security'],
  publishedOn: '2025-04-24',
  author: teamByline,
  content: [
    paragraph(`Security testing is hard to buy, because a thin report can mean either a strong system or a weak test,
      and the buyer cannot easily tell which. The best protection is to know what should be happening at each stage and
      to ask for the evidence as you go.`),
    paragraph(`We divide an engagement into six phases. The examples here come from penetration testing, but a cloud
      assessment or a code review follows the same outline. Use it to hold us to account, or any other firm that you
      hire.`),

    heading('Phase 1: Scope'),
    paragraph(`A list of addresses tells us where we may go. We also need to know what you are worried about. "Can one
      customer read another's documents?" and "Can a compromised laptop reach the backups?" lead to different weeks of
      work on the same network. If the real reason is that an auditor wants a report by a certain date, say so, and we
      will plan for that as well.`),
    paragraph('Before any traffic is sent, both sides should have signed rules of engagement that cover:'),
    list(
      'The targets and exclusions, with authorization from someone entitled to give it for each system.',
      'Any hosting or software provider whose own testing policy applies.',
      'Testing hours, source addresses, and whether social engineering or disruptive techniques are allowed.',
      'A contact on each side who will answer the phone, and the conditions under which testing stops.',
      'How evidence is stored, who may see it and when it is destroyed.',
    ),
    paragraph(`Have the test accounts working before the start date. Days lost waiting for access come straight out of
      the testing, and they are the most avoidable waste in this business.`),

    heading('Phase 2: Discover'),
    paragraph(`We map what is really there: hosts, services, API routes, roles, and the trust between them. From the
      outside that means DNS, certificate logs, public repositories and the JavaScript that your application ships. From
      the inside it means the directory, file shares and cloud permissions. We also talk to your engineers, who can
      usually name the component that they would attack first.`),
    paragraph(`You should receive the differences between what we found and what you told us. Anything outside the
      agreed scope is reported and left alone until you confirm in writing that it is yours and that you want it
      tested.`),

    heading('Phase 3: Model'),
    paragraph(`There is never time to try everything, so someone decides where the hours go. That decision should be
      visible. We pick the attackers that are realistic for you, such as an anonymous outsider, a paying customer or an
      employee whose account has been phished, and sketch the routes that each might take to the things you named in
      scoping. The result is a ranked test plan, short enough for you to read and argue with. This is the moment to
      tell us that the old reporting service still has a connection to production.`),

    heading('Phase 4: Test'),
    paragraph(`Automated tools go first, for breadth. The rest is manual: confirming what the tools suggested, probing
      authorization and business logic, and joining small weaknesses into a path. We go far enough to prove the impact
      and no further. Reading one planted record from another tenant makes the point as well as downloading the table
      would, and it leaves you with nothing to notify anyone about.`),
    subheading('What you should hear while it runs'),
    paragraph(`Expect a brief note each day on what was covered and what is in the way. A critical finding warrants a
      call as soon as it is confirmed. So does any sign that someone else has been there before us, in which case we
      stop and preserve what we saw. We keep a timestamped log of our actions, so that your analysts can tell our
      traffic from a real attack and can later check which steps they noticed.`),
    quote('Nothing critical in the final report should come as news to the client.'),

    heading('Phase 5: Report'),
    paragraph(`A report has two audiences. Leadership needs a page that answers the question from phase one in plain
      language and says what to do first. Engineers need enough detail to reproduce each finding without calling us.
      For every finding, look for:`),
    list(
      'The affected component, and the access that an attacker needs to begin.',
      'Exact steps, with the requests and responses, and with secrets redacted.',
      'A severity argued from your circumstances, with the reasoning shown.',
      'The underlying cause, and a fix that suits your stack.',
    ),
    paragraph(`The report should also state what was tested and held up, and what was never reached. Without that you
      cannot distinguish a sound component from an unexamined one. Ask any prospective firm for a sample and turn to
      this section first. Check too for a list of every account, file and configuration change that the testers made,
      with confirmation that each was removed.`),

    heading('Phase 6: Remediate and verify'),
    paragraph(`Up to this point your risk has not changed at all. We walk through the findings with the engineers who
      will fix them, group those that share a cause, and review the proposed designs before the code is written. Book
      that engineering time when you book the test. A report that arrives in a fully planned quarter tends to be found
      intact by next year's testers.`),
    paragraph(`The retest repeats the original attack and then tries to get around the fix. Each finding ends as fixed,
      partly fixed, open or accepted by a named owner, and you get a summary that you can share with customers without
      disclosing the details. Keep the test plan and the list of what was not reached. They are the first draft of the
      next engagement's scope.`),
  ],
}
