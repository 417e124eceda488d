import { type Firm, isAddress, isWellKnown, registeredDomain, whyHarmless } from './harmless.ts'
import { whyNoHash } from './judge-hash.ts'
import { versionLabel, whyNoNetworkValue } from './judge-name.ts'
import { anywhere, clearedAfter, hostile, justAfter, justBefore, type Mention, words } from './mention.ts'
import type { Reason } from './reasons.ts'

/** A remark beside a list names many innocent hosts, so there it takes one of these. */
const accusing = justBefore(
  String.raw`block|c2|beacon\w*|call\w* ?(?:back|out|home)|contacts|contacted|connect\w*|resolv\w+|download\w*|fetch\w*|exfiltrat\w+|also`,
  3,
)
const calledValue = justBefore(
  'domains?|hosts?|servers?|urls?|served (?:at|from|by)|(?:sent|posted|uploaded) to|observed|seen',
  1,
)
/** The words of a pointer to help. */
const helpful = anywhere(
  'patch\\w*|fix\\w*|vendors?|official|tools?|rules?|guidance|check|look up|described|taken|our|decryptors?|submit\\w*',
)
const namedSource = justBefore(
  '(?:sources?|references?|refs?|credits?)(?= ?[:=])|read more|according to|(?:researchers|analysts) (?:at|from)|(?:reported|published) by',
  0,
)
/** Plain enough to mark a source even if it is defanged. */
const pointer = new RegExp(
  String.raw`(?:${words('write-?up|advisory|bulletin|blog post|(?:full|original) (?:report|analysis|story|list)|(?:indicators|iocs) (?:c[ao]me|are|were)(?: \\w+)? from')}|^\W*(?:more )?details)` +
    String.raw`(?: (?:is|are|at|available|here))*[\s:(]*$`,
  'i',
)
const cited = justBefore(
  'sources?|references?|refs?|see|per|according to|courtesy|credits?|thanks|h/t|published|reported|shared|provided|documented|' +
    'available|advisory|bulletin|write-?up|blog|article|report|analysis|research|details|more|full list|(?:indicators|iocs|list) (?:\\w+ ){0,2}from|' +
    'questions|sightings|contact|write to|email us|visit',
  4,
)
const citedBefore = /(?:[(,;–—-] ?|^)(?:via|from)\W*$/i
const citedAfter = justAfter(
  '(?:sources?|references?|advisory|write-?up|reports?)(?!:)|vendor \\w+|full \\w+|(?:reported|published)(?! by)|says|has (?:the|more|details)',
)
/** "It imitates the bank's site, bank.example", but not "Impersonating domain: bad.example". */
const imitated = new RegExp(
  words(
    '(?<!\\b(?:the|an?|new) )(?:impersonat|imitat|mimick?|spoof|typo-?squatt?)(?:e?s|ing|e)?(?! (?:domain|site|url|page|sender))|' +
      '(?:typo-?squat|look-?alike|clone|copy|imitation) of|(?:pos|masquerad)(?:es|ing) as|instead of|rather than|not|' +
      '(?<!(?:look|seem|appear)(?:s|ed|ing)? )(?:legitimate|genuine|real|benign)|(?:users|customers|staff|employees) of|our own|official (?:web)?site is|victims?(?=[,:]| [(])|victim',
  ) +
    String.raw`(?: (?:the|its|their|\w+['’]s|own|official|domains?|(?:web)?sites?|services?|tools?|address|portal|is|was|at)\b)*[\s,:("“]*(?:(?:and|or)\s*)?$`,
  'i',
)
const imitator = justAfter('impersonates|imitates|mimics|spoofs|typo-?squats|poses|masquerades')
const takenOver = anywhere(String.raw`compromis\w+|hijack\w*|hacked|infected|injected`)
const recipient = justBefore(
  '(?:e?mails?|messages?|lures?)(?: \\w+)? (?:sent|addressed) to|recipients?|(?:should|please) (?:write to|contact|e?mail)|(?<=^ ?)(?:forward|report)(?: \\w+){0,3} to',
  0,
)
const provider = justBefore(
  String.raw`registered (?:through|with|via)|registrar|hosting (?:provider|company)|hoster|isp|asn?(?: ?\d+)|^asn`,
  0,
)
const attacked = justBefore('attacks? (?:against|on)|breach(?:es)? (?:of|at)|breached|targeting|defaced', 0)
const attackedAfter = /^ (?:(?:on|to) (?:its|their) (?:data )?leak site|(?:was|were) (?:breached|defaced))\b/i
/** What is left of "github.com/<user>/tool" would match pages that have no part in it. */
const placeholder = /[[{](?:redacted|removed|[\w-]*(?:id|token|name|user))[\]}]/i
const cutShort = /^(?:<\w|…|\.\.\.)/
const targeted = justBefore('target(?:s|ed|ing)?|against', 1)
/** The path of an article, on any site. */
const article =
  /^(?:\w+:\/\/)?(?:(?:blog|research|labs|news)\.[^/]+|[^/]+\/(?:[\w-]+\/)*?(?:blogs?|posts?|news|articles?|[\w-]*(?:research|advisor(?:y|ies))))\/(?!wp-)(?:[\w-]+\/)*[a-z\d]+(?:-[a-z\d]+)+(?:\/|\.html?)?$/i
const clearedBefore = justBefore("(?:do not|don['’]t|never|not to) block|unblock|the (?:benign|harmless)", 0)
const legitimateAfter = justAfter('legitimate(?!-)|(?:as (?:an? |its )?)?victims?(?! \\w+)')

/** Null if it is an indicator. */
export function whyLeftOut(mention: Mention, firm: Firm): Reason | null {
  const { type, host } = mention
  if (type === 'cve') return null
  if (!host) return whyNoHash(mention) ?? whyHarmless(mention, firm)
  return whyNoNetworkValue(mention, host) ?? whyHarmless(mention, firm) ?? whyNotAccused(mention, host)
}

/** It is a network value, but the analyst does not put it forward as hostile. */
function whyNotAccused(mention: Mention, host: string): Reason | null {
  const { value, scope, label, before, after, isDefanged, isEntry, isInList } = mention
  if (clearedAfter.test(after) || clearedBefore.test(before)) return 'cleared'
  if (scope === 'harmless') return 'harmless'
  // "Source: 203.0.113[.]5" is where an attack came from.
  if (!isAddress(host) && (scope === 'sources' || namedSource.test(before))) return 'source'
  // An attack can be sent from a forged address, or run from a page on a site that is otherwise sound.
  const isInnocent =
    (imitated.test(before) || legitimateAfter.test(after)) && !takenOver.test(before + after) && !imitator.test(after)
  if (isInnocent && (!isDefanged || mention.type === 'domain')) return 'harmless'
  if (mention.type === 'email' && recipient.test(before)) return 'harmless'
  if (mention.type === 'domain' && provider.test(before.trim() ? before : label)) return 'provider'
  if (mention.type === 'domain' && (attacked.test(before) || attackedAfter.test(after))) return 'harmless'
  if (mention.type === 'url' && isWellKnown(host) && (placeholder.test(value) || cutShort.test(after))) return 'partial'
  // Some analysts defang every address, their sources' too.
  if (!isAddress(host) && pointer.test(before) && !hostile.test(before.replace(pointer, ''))) return 'source'
  if (isDefanged && isArticle(mention) && cited.test(before)) return 'source'
  if (isDefanged) return /fang/i.test(before) && /^example\.\w+$/.test(host) ? 'harmless' : null
  if (scope !== 'listed' && scope !== 'notes') return scope === 'sources' ? 'source' : 'notListed'

  if (targeted.test(before)) return 'harmless'
  if (!isAddress(host) && isCited(mention, host)) return 'source'
  if (scope === 'listed' && isEntry) return null
  if (scope === 'notes' && !isAddress(host)) return accusing.test(before) ? null : 'inSentence'
  if (hostile.test(before) || hostile.test(after)) return null
  if (scope === 'listed' && !isAddress(host)) {
    return (isInList || calledValue.test(before)) && !helpful.test(before + after) ? null : 'inSentence'
  }
  // A version follows its product's name, and its first number is small.
  const mayBeVersion =
    (/^[12]?\d\./.test(host) && !/\b(?:from|at|ips?|address) $/i.test(before)) || versionLabel.test(before)
  return scope === 'listed' && !mayBeVersion ? null : 'inSentence'
}

function isArticle({ type, value, label, before, after }: Mention): boolean {
  return type === 'url' && article.test(value.slice(0, 300)) && !hostile.test(`${label} ${before} ${after}`)
}

function isCited(mention: Mention, host: string): boolean {
  const { type, before, after, href, isEntry } = mention
  // Word links a typed name to itself. A name that links to an article stands for that article.
  const link = href && URL.canParse(href) ? new URL(href) : null
  if (
    type === 'domain' &&
    link &&
    link.pathname.length > 1 &&
    registeredDomain(link.hostname) === registeredDomain(host)
  ) {
    return true
  }
  const citation = cited.exec(before)?.[0]
  if (citation && !hostile.test(isEntry || type === 'email' ? before : citation)) return true
  if (isArticle(mention)) return true
  return (
    (citedBefore.test(before) && !(isEntry && type === 'email')) || (citedAfter.test(after) && !hostile.test(after))
  )
}
