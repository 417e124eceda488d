import type { PostSource } from '../../shared/post.ts'
import { teamByline } from '../blog.ts'
import { heading, list, paragraph, quote, subheading, unwrap } from '../prose.ts'

export const threatIntelligence: PostSource = {
  id: '4',
  slug: 'threat-intelligence-that-changes-decisions',
  title: 'Threat Intelligence That Changes What You Do Today',
  excerpt: unwrap(`Most threat reporting is read, forwarded and forgotten. How to set requirements, weigh sources and
    write a daily briefing that ends in a patch, a hunt or a decision.`),
  category: 'Security Insights',
  topics: ['threat-intelligence'],
  publishedOn: '2025-06-10',
  author: teamByline,
  content: [
    paragraph(`There is a quick way to audit a threat intelligence program. Take last month's reports and, for each
      one, find the thing that happened because of it: a patch brought forward, a detection written, a supplier
      questioned, a help desk script changed. Teams that try this often find that they have been running a news
      service. The reports were accurate and timely, and the organization would have behaved identically without
      them.`),
    paragraph(`Buying another feed will not help, because the missing information is about you. A report on an
      exploited VPN appliance becomes intelligence when someone adds that you run two of them, that one is a version
      behind, and that its logs are overwritten after a week.`),

    heading('Begin with the decisions'),
    paragraph(`Intelligence requirements are usually written as topics, such as "ransomware" or "threats to the
      financial sector". A topic excludes nothing, so the analyst reads everything. Write each requirement as a question
      instead, and name the person who will act on the answer:`),
    list(
      `Is anything that we expose to the internet being exploited right now? The infrastructure lead decides whether to
        patch outside the maintenance window.`,
      `How are extortion groups getting into firms like ours this quarter? The detection engineer decides what to build
        next.`,
      `Are credentials or session cookies for our domains on sale? The identity team decides whose sessions to revoke
        and which devices to examine.`,
      `Has a supplier with access to our network or data been breached? The owner of that contract decides whether to
        suspend the connection.`,
    ),
    paragraph(`A handful is plenty. Each needs a matching piece of self-knowledge, such as a list of edge devices with
      their versions, or of suppliers with their access. If that list does not exist, building it is the first
      intelligence task, and probably the most valuable of the year.`),

    heading('Know how fast each kind of evidence spoils'),
    subheading('Indicators are for looking backward'),
    paragraph(`By the time an IP address appears in a public report, its operator has often moved on, and the hosting
      provider may have given it to someone innocent. A file hash changes with every build. Blocking these is cheap and
      occasionally works, but their better use is a search of your own history. Take the dates of the activity from the
      report and check DNS, proxy and sign-in logs for that period. Give every indicator an expiry date when you load
      it, or the block list will one day take out a service that you depend on.`),
    subheading('Procedures are for building detections'),
    paragraph(`Habits last longer than infrastructure. An intruder who copies the Active Directory database with
      ntdsutil, installs a commercial remote access tool and moves data out with rclone will probably do the same next
      month from different servers. Record that level of detail. A MITRE ATT&CK identifier is a good filing label, but
      "credential dumping" covers many procedures that leave quite different traces, and an engineer can only write a
      rule for a trace.`),
    quote('You rarely need to know who the attacker is. You need to know what they will try after the first login.'),

    heading('Weigh the source and state your confidence'),
    paragraph(`Follow every claim back to whoever observed it. Ten articles that cite one vendor's post are one source.
      Ask what that source was in a position to see: an endpoint vendor sees endpoints, among its own customers, and
      will report few attacks on appliances where its agent cannot run. A criminal group's leak site is advertising,
      and has been known to list old or borrowed data as a new breach.`),
    paragraph(`Be exact about exploitation, since the word sets off emergency changes. A published proof of concept,
      scanning seen by honeypots and a confirmed intrusion are three different facts. In your own writing, keep what was
      observed apart from what you infer, and keep likelihood apart from confidence. "Likely, with low confidence,
      because we have one uncorroborated report" tells the reader how much weight the judgment will bear and what would
      change it.`),

    heading('Write for someone with five minutes'),
    paragraph(`A daily briefing competes with everything else in the morning's inbox. Lead with whatever needs action
      today, and give each item the same four parts so that readers know where to look:`),
    list(
      'What happened, in one sentence, with a link to the primary source.',
      'Whether it applies to you, and how you checked.',
      'What should be done, by whom and by when.',
      'What is still unknown, and when you will next report on it.',
    ),
    paragraph(`"We do not run this product" is worth a line whenever a story has reached the general press, because it
      answers the question that an executive is about to ask. On a quiet day, say that nothing needs action and stop.
      Padding teaches people to skim, and they will still be skimming on the day that matters.`),
    subheading('Respect the markings'),
    paragraph(`Under the Traffic Light Protocol, only TLP:CLEAR material may be passed on without restriction.
      TLP:GREEN stays within the community, TLP:AMBER goes to those in your organization and its clients who need to
      know, TLP:AMBER+STRICT leaves out the clients, and TLP:RED is for the individual recipients alone. A briefing
      takes the strictest marking of anything in it. Defang malicious addresses as well, in the form example[.]com, so
      that neither a reader nor a mail scanner visits them.`),

    heading('Measure what changed'),
    paragraph(`Counts of reports written and indicators ingested measure effort. Keep a log of outcomes instead, with
      the time from the first public report to your answer on whether you were exposed. After each incident, check
      whether a warning had been available and what became of it. Once a quarter, go through the log with the people
      named in your requirements. Drop the questions whose answers nobody used, and cancel any source that never told
      you something first.`),
  ],
}
