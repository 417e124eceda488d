import type { PostSource } from '../../shared/post.ts'
import { teamByline } from '../blog.ts'
import { heading, list, paragraph, quote, subheading, unwrap } from '../prose.ts'

export const proactiveSecurity: PostSource = {
  id: '5',
  slug: 'proactive-security-trends',
  title: 'Proactive Security: Four Trends Worth Your Budget',
  excerpt: unwrap(`Attackers have moved to the places where endpoint agents cannot follow: identity, edge devices and
    the links between cloud services. Four changes in practice that meet them there.`),
  category: 'Trends',
  topics: ['offensive-security', 'threat-intelligence'],
  publishedOn: '2025-05-29',
  author: teamByline,
  content: [
    paragraph(`Nearly every security product is now sold as proactive, so the word needs a working definition. Ours
      is that you find out how an attack would go before somebody runs it against you, and you change something as a
      result. That rules out a good many dashboards.`),
    paragraph(`The four trends below share a cause. Endpoint detection has become good enough that running malware on
      a managed laptop is a risky way to begin an intrusion. Capable attackers prefer to log in with a stolen identity,
      or to land on a device that has no agent. Defenses need to be examined in those same places.`),

    heading('Identity is tested like an attack surface'),
    paragraph(`Multi-factor authentication moved the attacker's target from the password to the session. A phishing
      proxy relays the real login page, lets the victim type the code or approve the prompt, and keeps the cookie that
      comes back. Information-stealing malware lifts the same cookie from a contractor's home computer. In both cases
      your logs show a successful sign-in that satisfied your policy.`),
    paragraph(`Passkeys and hardware security keys defeat the proxy, because the credential is bound to the real
      site's origin. They do nothing about a cookie stolen after login, which calls for managed devices and shorter
      sessions on sensitive systems. They also help only if the weaker methods are switched off. When we assess an
      identity provider, we spend most of our time on the ways around the strong path:`),
    list(
      'Accounts that can still fall back to a text message or a push notification.',
      'Groups that were excluded from an access policy during a migration and never put back.',
      'A help desk that will enroll a new device for a caller who knows an employee number.',
      'Third-party applications that a user once allowed to read mail or files, and that still can.',
      'Service accounts and API keys with no owner, no expiry and no restriction on where they are used from.',
    ),

    heading('Edge devices are presumed vulnerable'),
    paragraph(`VPN gateways, firewalls and file transfer servers face the internet, handle credentials and usually
      cannot run your monitoring software. Flaws in them have repeatedly been exploited before a patch existed. Fast
      patching is still necessary, but a plan that depends on it alone has no answer for those first weeks.`),
    paragraph(`Design for the day the appliance is compromised. Take its management interface off the internet. Give
      its directory account the right to look up users and nothing more. Send its logs elsewhere, and alert when the
      device itself opens a connection that it has never needed before. Agree in advance who may disconnect it during
      business hours, because that argument takes longer than the exploit does.`),
    quote('A patch closes the hole. It does nothing about whoever came through it last week.'),
    paragraph(`Pair this with regular discovery from the outside. Certificate transparency logs, DNS records and your
      cloud providers' lists of public addresses will turn up hosts that the asset register has missed, and those are
      the hosts that nobody is patching.`),

    heading('Tests start from the inside'),
    paragraph(`A red team that has to phish its way in can spend much of its budget proving that someone will
      eventually click. You knew that already. An assumed-breach exercise hands the testers an ordinary employee's
      laptop and account on the first morning, along with an objective such as reaching the payment system or deleting
      the backups. All of the time then goes on the question you cannot answer yourself, which is how far one mistake
      can travel.`),
    subheading('Look for the step that paths share'),
    paragraph(`The route is seldom a software exploit. More often it is a password in a deployment script, a
      certificate template that lets the requester choose whose name goes on it, or a build server whose cloud role can
      assume any other. Draw the routes as a graph and you will usually see many of them pass through the same few
      points. Fixing one of those does more than closing a page of unrelated findings.`),

    heading('Detections get regression tests'),
    paragraph(`Detection rules fail silently. A vendor renames a field, a collector's certificate expires, or an
      exclusion added for one noisy server matches all of them. The alert queue gets quieter, and that looks like good
      news. Teams that have been caught this way now keep their rules in version control, each with a harmless action
      that ought to trigger it, and run those actions on a schedule.`),
    paragraph(`Purple teaming is the same idea with people in the room. An operator performs one technique while the
      defenders watch their own consoles, and together they record whether it was blocked, alerted on, merely logged or
      invisible. They fix the gap and run it again, then vary the tooling to see whether the rule recognizes the
      behavior or only a file name. Be wary of coverage charts that color a whole ATT&CK technique green on the
      strength of one rule.`),

    heading('Where to start'),
    paragraph(`The order matters, because an exercise that only confirms known gaps is a poor use of money. With a
      small team and one quarter, we would do this:`),
    list(
      'Move administrators to phishing-resistant sign-in, remove their fallbacks and tighten the reset procedure.',
      'List everything that you expose to the internet, and switch off whatever has no owner.',
      'Trigger your ten most important alerts, and time how long each takes to reach a person.',
      'Then commission an assumed-breach exercise to find what those three steps missed.',
    ),
    paragraph(`Only the last of these needs outside help, and none of them needs a new platform. If a product is still
      on your list afterward, you will know which gap it has to close and how to check that it does.`),
  ],
}
