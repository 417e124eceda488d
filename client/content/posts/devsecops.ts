import type { PostSource } from '../../shared/post.ts'
import { teamByline } from '../blog.ts'
import { heading, list, paragraph, quote, subheading, unwrap } from '../prose.ts'

export const devSecOps: PostSource = {
  id: '8',
  slug: 'devsecops-pipeline-developers-trust',
  title: 'DevSecOps: Building a Pipeline That Developers Trust',
  excerpt: unwrap(`Adding scanners to a build takes an afternoon. Keeping them switched on takes judgment about what
    may block a merge, and a pipeline that is not itself the easiest way into production.`),
  category: 'Innovation',
  topics: ['devsecops', 'application-security'],
  publishedOn: '2025-04-08',
  author: teamByline,
  content: [
    paragraph(`Open the build configuration of a company that adopted DevSecOps a year ago and you will often find a
      security job that is marked as allowed to fail. Its history is easy to guess. A scanner was switched on with its
      default rules, it blocked an urgent release over something in a test fixture, and an engineer made the sensible
      choice. The job still runs on every commit, and it still appears in the audit evidence. Nobody has read its output
      since.`),
    paragraph(`Developers put up with compilers and unit tests because a failure is quick, is about their change and
      is almost always real. A security check has to meet the same standard, and most of the craft lies in getting it
      there.`),

    heading('Secure the pipeline first'),
    paragraph(`A build system runs code from many authors while holding the keys to production. Before asking it to
      inspect your application, ask what someone could do with one developer's account or one poisoned dependency. We
      look at these controls ahead of any scanner:`),
    list(
      `Replace stored cloud keys with short-lived credentials issued through OpenID Connect. Restrict the trust policy
        to one repository and one protected branch or environment, since a wildcard there undoes the benefit.`,
      `Pin third-party actions to a full commit hash and images to a digest. A tag can be moved to different code
        without any change in your repository.`,
      `Run pull requests from forks with no secrets and a read-only token. Treat branch names and titles as hostile
        input, and never interpolate them into a shell script.`,
      'Give each job a fresh runner, and keep untrusted builds from writing to caches that release builds read.',
      'Require a second person to review changes to the pipeline definition, with no exemption for administrators.',
    ),

    heading('Put each check where it can be acted on'),
    subheading('On push: secrets'),
    paragraph(`Secret detection belongs on the server, at the moment of the push, because local hooks are optional in
      practice. Once a credential has reached a shared repository, revoke it. Rewriting history does not recall the
      clones, forks and build logs that already hold a copy.`),
    subheading('On the pull request: what changed'),
    paragraph(`Run static analysis, dependency review and infrastructure policy in parallel with the tests, and make
      them finish no later than the tests do. Report only what the change introduced, as a comment on the line
      concerned, with the safe alternative spelled out. Someone who corrects a typo should never be handed the
      repository's accumulated debt.`),
    subheading('On a schedule: everything else'),
    paragraph(`Whole-program analysis, fuzzing and authenticated dynamic scans are too slow for a merge, so run them
      overnight and route the results to the owning team. Recheck what is deployed as well. New advisories are published
      against code that has not changed, and a service that nobody has built for six months will never trip a check that
      runs only on builds.`),

    heading('Make a rule earn the right to block'),
    paragraph(`Introduce every rule silently and read its results yourself. If they hold up, let it comment. Allow it
      to block only when developers have been agreeing with those comments for some weeks, and demote it when they stop.
      A dozen rules written for your own frameworks, each drawn from a bug that you really shipped, will do more than a
      vendor's entire default set.`),
    quote('Every false alarm that blocks a merge is paid for later, when a true one is waved through.'),
    paragraph(`Provide a way past the gate, or people will make their own. A suppression should sit in the code with a
      reason, and be reviewed like any other line. An emergency override should work at three in the morning and leave a
      record that someone reads the next day. Decide too what happens when the scanner crashes. A tool that examined no
      files must never be reported as a pass.`),

    heading('Know what you shipped'),
    paragraph(`Install from a lockfile, build once, and promote that same artifact through every environment by its
      digest. Generate a software bill of materials during the build and store it where it can be searched. Its value
      shows on the day of the next Log4Shell, when the question is which running services contain a given library and
      the answer is needed within the hour.`),
    paragraph(`Sign the artifact, attach provenance that names the commit and the workflow that produced it, and have
      the deployment platform refuse anything else. Teams often do the signing and postpone the verification, which
      leaves them with no control at all. Let a bot propose dependency updates, but hold ordinary ones for a few days
      after release. Malicious versions of popular packages tend to be noticed and withdrawn quickly, and the delay
      costs you very little.`),

    heading('Make the safe way the short way'),
    paragraph(`The cheapest finding is the one that a template prevented. Offer a starter service with authentication,
      logging and the pipeline already wired in, and infrastructure modules whose storage is private unless someone
      argues otherwise. Teams adopt these because they save a week, and an improvement made once then reaches everyone
      who uses them.`),
    paragraph(`To judge the whole effort, watch how long the checks add to a merge, how often each rule is suppressed,
      and how long a fixed dependency takes to reach production. Then read your next penetration test with one question
      in mind: which of these findings belong to a class that the pipeline was supposed to stop? Each of those is a rule
      to write. The remainder are the design and logic flaws that you hire people to find.`),
  ],
}
