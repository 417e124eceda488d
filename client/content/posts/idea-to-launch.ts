import type { PostSource } from '../../shared/post.ts'
import { teamByline } from '../blog.ts'
import { heading, list, paragraph, quote, subheading, unwrap } from '../prose.ts'

export const ideaToLaunch: PostSource = {
  id: '3',
  slug: 'from-idea-to-launch-development-process',
  title: 'From Idea to Launch: Five Steps to a Product You Can Defend',
  excerpt: unwrap(`A penetration test booked for the week before launch finds design flaws when they are hardest to
    fix. This is the order in which we would do the work instead.`),
  category: 'Process',
  topics: ['application-security', 'devsecops'],
  publishedOn: '2025-03-18',
  author: teamByline,
  content: [
    paragraph(`Most products meet their first security review shortly before launch, usually because a customer's
      procurement team has asked for a report. The testers find that the tenant identifier is taken from the request
      body, that every service shares one database account, and that nothing records who exported what. These are
      design decisions, made months earlier in an afternoon, and everything since has been built on them. The team now
      has to choose between the date and the fix.`),
    paragraph(`The five steps below put each question at the point where it is cheapest to answer. They suit a new
      product, and they work just as well for a major feature in an old one. Each step ends in something that an
      engineer can pick up and use.`),

    heading('Security Assessment & Discovery'),
    paragraph(`Start at a whiteboard with the people who will write the code. Draw where data enters, where it rests
      and where it leaves, then mark every line that crosses from one level of trust to another: browser to API, API to
      queue, your cloud account to a vendor's. Include the parts that architecture diagrams tend to omit, such as the
      support console, the nightly export and the build system. An attacker will include them.`),
    paragraph('Then get plain answers to a few questions:'),
    list(
      'Which data would force you to notify customers or a regulator if it leaked, and do you need to hold it at all?',
      'Where is it decided that this user may touch this record, and can a new endpoint skip that decision?',
      'Which features fetch a URL, parse a file or render a template that a customer supplied?',
      'What can a member of staff do to a customer account, and who would know afterward?',
    ),
    paragraph(`STRIDE is a useful prompt if the conversation stalls. Keep the result to a diagram and a page of
      requirements that can be tested, stored in the repository. "A user in one tenant gets a 404 for every object in
      another" is such a requirement. The OWASP Application Security Verification Standard is a good place to borrow
      the rest from.`),

    heading('Vulnerability Assessment & Testing'),
    paragraph(`Test as soon as one feature works from end to end, because the second feature will be copied from it.
      Run the tools first so that no tester's time goes on what a machine can find. Static analysis follows untrusted
      input to dangerous calls, composition analysis checks your dependencies against published advisories, and a
      dynamic scan shows how the deployed application is really configured. Check the scanner's log to confirm that it
      stayed logged in. A surprisingly clean report often describes the login page and nothing else.`),
    subheading('Where people outperform tools'),
    paragraph(`No scanner knows that a clerk should be unable to approve their own refund. Authorization and business
      logic need a person, with source code and two accounts for every role, spread over two tenants. That person
      replays each request as the wrong user, takes the steps of a workflow out of order, and redeems the same voucher
      from twenty connections at once. Hiding the source from testers only means paying them to rediscover what you
      could have told them.`),

    heading('Remediation & Security Enhancement'),
    paragraph(`Treat each finding as a sample. If the testers found one query built by string concatenation in the
      time they had, assume that there are others, and search for the pattern before closing the ticket. Then change
      the code so that the mistake is hard to repeat: a data access layer that requires a tenant, a router that denies
      any route with no declared policy, a single HTTP client that refuses internal addresses.`),
    quote('A finding is closed when the next engineer cannot make the same mistake by accident.'),
    paragraph(`Order the work by what an attacker gains, and read the findings together. An open redirect and a loose
      match on OAuth redirect URIs may each be rated low, yet combined they can hand over an account. Turn every proof
      of concept into a regression test, watch it fail, and then apply the fix. Ask the original tester to retest,
      since a patch that blocks only the reported payload will pass your own test too.`),

    heading('DevSecOps'),
    paragraph(`A test describes one build, and you will ship another tomorrow. Move what you have learned into the
      pipeline. The search that found the sibling bugs becomes a static analysis rule. The cross-tenant checks join the
      integration suite. Infrastructure code is checked for public storage and wildcard permissions before it is
      applied, and a push that contains a credential is rejected.`),
    paragraph(`Block a merge only for problems that the change introduced and that the tool is nearly always right
      about. Report the rest to a backlog with an owner. Protect the pipeline as you would production, since it can
      deploy there: require review on the main branch, use short-lived credentials, and promote the artifact that you
      tested instead of building a fresh one for release.`),

    heading('Ongoing Security Monitoring'),
    paragraph(`Go back to the diagram from the first step and ask how you would notice each threat coming true. The
      answers are mostly application events, which no agent or firewall can supply for you. Log them with the actor, the
      tenant, the object and the outcome, keep tokens and passwords out, and send them somewhere that the application's
      own credentials cannot erase. A short list of alerts is enough for launch day:`),
    list(
      'One session is refused access to many different objects in a short time.',
      'A password or second factor is reset, and a bulk export follows.',
      'Someone is granted an administrative role outside the normal approval path.',
      'A log source that is normally busy goes silent.',
    ),
    paragraph(`Trigger each alert on purpose before you launch, and confirm that it reaches a person who knows how to
      revoke a session and rotate a key. Publish a security.txt file so that a researcher can find you. When the product
      gains a new kind of user, a new integration or a new class of data, get the diagram out and start again at step
      one. The second pass is much shorter.`),
  ],
}
