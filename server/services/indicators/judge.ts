import type { Candidate } from './candidates.ts'
import { type Firm, hasKnownSuffix, isAddress, registeredDomain, whyHarmless } from './harmless.ts'
import type { Setting } from './passages.ts'
import type { Reason } from './reasons.ts'

/** A candidate in its place. */
export interface Mention extends Candidate, Setting {
  typed: string
  /** The words of its sentence on either side, without the other values. */
  before: string
  after: string
  /** It opens its line, or follows only a label and other such values. */
  isEntry: boolean
  /** It stands in a list item or a table, and not in a paragraph. */
  isInList: boolean
  /** The link that it has, if any. */
  href?: string
}

const words = (list: string): string => String.raw`\b(?:${list})\b`
const anywhere = (list: string): RegExp => new RegExp(words(list), 'i')
/** One of these, with up to `gap` other words between it and the value. */
const justBefore = (list: string, gap: number): RegExp =>
  new RegExp(String.raw`${words(list)}(?:[^\w;]+\w+){0,${gap}}[^\w;]*$`, 'i')
const justAfter = (list: string): RegExp =>
  new RegExp(String.raw`^[^\w,;.]*(?:(?:is|was) )?(?:an? |the )?${words(list)}`, 'i')

const hostile = anywhere(
  String.raw`block\w*|c2|c&c|command.and.control|beacon\w*|call(?:s|ed|ing)? ?(?:back|out|home)|contact(?:s|ed)|connect\w*|` +
    String.raw`communicat\w+|resolv\w+|redirect\w*|download(?:s|ed)|fetch\w*|payloads?|phish\w*|lures?|malicious|attackers?|` +
    String.raw`exfiltrat\w+|stag(?:ing|ed|er)|hosted|hosting|senders?|sent from|c[ao]mes? from|scann\w+|traffic|hunt|registered|ransom\w*|extort\w*`,
)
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
const cited = justBefore(
  'sources?|references?|refs?|see|per|according to|courtesy|credits?|thanks|h/t|published|reported|shared|provided|documented|' +
    'available|advisory|bulletin|write-?up|blog|article|report|analysis|research|details|more|full list|(?:indicators|iocs|list) (?:\\w+ ){0,2}from|' +
    'questions|sightings|contact|write to|email us|visit',
  4,
)
const citedBefore = /(?:[(,;–—-] ?|^)(?:via|from)\W*$/i
const citedAfter = justAfter(
  'sources?|references?|advisory|write-?up|vendor \\w+|full \\w+|reports?|reported|published|says|has (?:the|more|details)',
)
/** "It imitates the bank's site, bank.example", but not "Impersonating domain: bad.example". */
const imitated = new RegExp(
  words(
    '(?:impersonat|imitat|mimick?|spoof|typo-?squatt?)(?:e?s|ing)?(?! (?:domain|site|url|page|sender))|' +
      '(?:typo-?squat|look-?alike|clone|copy|imitation) of|(?:pos|masquerad)(?:es|ing) as|instead of|rather than|not|' +
      'legitimate|genuine|real|benign|victims?(?=[,:]| [(])|victim',
  ) +
    String.raw`(?: (?:the|its|their|\w+['’]s|own|official|domains?|(?:web)?sites?|services?|tools?|address|portal|is|was|at)\b)*[\s,:("“]*(?:(?:and|or)\s*)?$`,
  'i',
)
const takenOver = anywhere(String.raw`compromis\w+|hijack\w*|hacked|infected|injected`)
const recipient = justBefore('(?:e?mails?|messages?|lures?)(?: \\w+)? (?:sent|addressed) to|recipients?', 0)
const targeted = justBefore('target(?:s|ed|ing)?|against', 1)
/** The path of an article, on any site. */
const article =
  /^(?:\w+:\/\/)?(?:(?:blog|research|labs|news)\.[^/]+|[^/]+\/(?:[\w-]+\/)*?(?:blogs?|posts?|news|articles?|[\w-]*(?:research|advisor(?:y|ies))))\/(?!wp-)(?:[\w-]+\/)*[a-z\d]+(?:-[a-z\d]+)+(?:\/|\.html?)?$/i
const clearedAfter =
  /^[^.;]{0,50}\b(?:do not block|don['’]t block|not malicious|not an? (?:indicator|ioc)|false positive|benign)\b/i
const clearedBefore = justBefore("(?:do not|don['’]t|never|not to) block|unblock", 1)
const legitimateAfter = justAfter('legitimate(?!-)|victim(?! \\w+ing)')

const versionWords = 'versions?|ver|v|builds?|releases?|firmware|section|chapter|clause|requirement|oid'
const namedVersion = justBefore(versionWords, 0)
const likelyVersion = justBefore(
  String.raw`${versionWords}|(?:fixed|patched) in|(?:upgrad|updat)\w+ to|prior to|before|earlier than|affect\w+|user.agent`,
  2,
)
const versionAfter = /^ (?:and|or) (?:earlier|later|older|newer|below|above|prior)\b/i
const addressWords = anywhere('ip(?:v4|s)?|address|host|server|node|proxy|relay|source|from|to|and|also')
const versionLabel = anywhere(`${versionWords}|fixed|affected|user.agent`)

/** These are domains' endings too. */
const fileEnding =
  /^(?!.*\.(?:com|net|org|co|gov|edu)\.\w+$).*\.(?:zip|mov|py|sh|md|pl|rs|so|ps|pm|tf|one|pub|cab|run|java|map|data)$/
const fileWords =
  'files?|file ?names?|attach\\w+|archives?|scripts?|named|drops?|dropped|runs?|executes?|opens?|contains?|containing|paths?'
const domainWords = 'domains?|hosts?|host ?names?|fqdns?|c2|servers?|sites?|resolves|registered|urls?|beacons?'
const otherNameWords =
  'signatures?|detections?|detected as|packages?|process(?:es)?|mutex(?:es)?|registry|user.agents?|class|namespace|bundle id'
const nameKinds = new RegExp(`(${words(fileWords)})|(${words(domainWords)})|(${words(otherNameWords)})`, 'gi')
const signature =
  /^(?:trojan|backdoor|worm|virus|ransom|exploit|heur|generic|hacktool|adware|downloader|w32|win32|win64|msil|com|org)\.[^.]+\.(?!(?:.*\.)?(?:example|com|net|org)$)/i
const product = /^(?:(?:asp|vb|ado)\.net|socket\.io)$/i

const hashWords = String.raw`hash(?:es)?|md5s?|sha[- ]?(?:1|2|256|512)s?|(?:md5|sha\d+|check)sums?`
const calledHash = anywhere(hashWords)
const otherHexWords =
  'commits?|revision|changeset|git|ja[34]s?|jarm|imphash|import hash|thumbprints?|fingerprints?|certificates?|serial|keys?|tokens?|' +
  'wallet|transaction|guid|uuid|ids?|mutex|nt(?:lm)?|password|cookie|favicon'
const otherHex = new RegExp(
  String.raw`${words(otherHexWords)}(?: \(?(?:${hashWords}))*(?: (?:is|was|of))?[^\w;]*(?:(?:and|or)\W*)?$`,
  'i',
)
const otherHexLabel = anywhere(otherHexWords.replace('keys?|', '').replace('ids?|', ''))
const otherHexAfter = justAfter('commit|git|ja[34]s?|imphash|certificate|thumbprint|fingerprint')
const codeChange = justBefore('(?:fixed|patched|introduced|merged|landed) (?:in|by|as)|revert\\w*|pin\\w* to', 0)
const hashAfter = justAfter(hashWords)
const soundFile = justBefore(
  '(?:patched|fixed|clean|known.good|genuine|official) (?:\\w+ )?(?:installer|build|version|file|binary|release|image|package|update)',
  5,
)

/** Null if it is an indicator. */
export function whyLeftOut(mention: Mention, firm: Firm): Reason | null {
  const { type, host } = mention
  if (type === 'cve') return null
  if (!host) return whyNoHash(mention) ?? whyHarmless(mention, firm)
  return whyNoNetworkValue(mention, host) ?? whyHarmless(mention, firm) ?? whyNotAccused(mention, host)
}

/** It only has the shape of one. */
function whyNoNetworkValue(mention: Mention, host: string): Reason | null {
  const { type, value, typed, before, after, label, isDefanged } = mention
  if (isAddress(host)) {
    if (type !== 'ipv4') return null
    const isLikely =
      likelyVersion.test(before) ||
      versionAfter.test(after) ||
      versionLabel.test(label) ||
      /[a-z]\/$/i.test(before) ||
      isAfterProduct(before, host)
    return namedVersion.test(before) || (isLikely && !isDefanged) ? 'version' : null
  }
  if (!hasKnownSuffix(host)) return 'noSuffix'
  if (type === 'email' || value.includes('://')) return null

  if (!isDefanged && (signature.test(host) || product.test(host))) return 'otherName'
  if (!isDefanged && /[\w~.]\/$/.test(before)) return 'fileName'
  const kind = kindOfName(mention)
  if (kind === 'domain') return null
  if (fileEnding.test(host) && type === 'domain' && (kind === 'file' || !isDefanged)) return 'fileName'
  if (isDefanged) return null
  if (kind === 'file' && /\.(app|cc|in|ai)$/.test(host)) return 'fileName'
  const isCapitalised = /\.[A-Z][^./]*(\/|$)/.test(typed) && /[a-z]/.test(typed)
  const isOtherName = kind === 'other' || isCapitalised
  return isOtherName || /^[A-Z].*\.app$/.test(typed) ? 'otherName' : null
}

/** "Cobalt Strike 4.9.1.0": a name, and then small numbers. */
function isAfterProduct(before: string, host: string): boolean {
  const name = /\b[A-Z][\w-]* $/.exec(before)?.[0] ?? ''
  return /^[12]?\d\.\d\d?\./.test(host) && name !== '' && !hostile.test(name) && !addressWords.test(name)
}

/** What the nearest words call a name such as "update.zip". */
function kindOfName({ before, after, label }: Mention): 'file' | 'domain' | 'other' | null {
  // Host-based indicators are files.
  const heading = label.replace(/^host(?:$|[- ](?:based|indicators|iocs))/i, 'files')
  const near = [before.split(' ').slice(-4).join(' '), after.split(/[,;]/)[0]?.split(' ', 4).join(' ') ?? '', heading]
  for (const [side, text] of near.entries()) {
    let last: RegExpExecArray | null = null
    for (let match = nameKinds.exec(text); match; match = nameKinds.exec(text)) last = match
    // Neither "bad.example serves the package" nor the heading "Indicators and detection" makes it another kind of name.
    if (last && !(last[3] && (side === 1 || /indicator|ioc/i.test(text))))
      return last[1] ? 'file' : last[2] ? 'domain' : 'other'
  }
  return null
}

/** It is a network value, but the analyst does not put it forward as hostile. */
function whyNotAccused(mention: Mention, host: string): Reason | null {
  const { scope, before, after, isDefanged, isEntry, isInList } = mention
  if (clearedAfter.test(after) || clearedBefore.test(before)) return 'cleared'
  if (scope === 'harmless') return 'harmless'
  // "Source: 203.0.113[.]5" is where an attack came from.
  if (!isAddress(host) && (scope === 'sources' || namedSource.test(before))) return 'source'
  // An attack can be sent from a forged address, or run from a page on a site that is otherwise sound.
  const isInnocent = (imitated.test(before) || legitimateAfter.test(after)) && !takenOver.test(before + after)
  if (isInnocent && (!isDefanged || mention.type === 'domain')) return 'harmless'
  if (mention.type === 'email' && recipient.test(before)) return 'harmless'
  if (isDefanged) return /fang/i.test(before) && /^example\.\w+$/.test(host) ? 'harmless' : null
  if (scope !== 'listed' && scope !== 'notes') return 'notListed'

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

function isCited({ type, value, label, before, after, href, isEntry }: Mention, host: string): boolean {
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
  if (type === 'url' && article.test(value.slice(0, 300)) && !hostile.test(`${label} ${before} ${after}`)) return true
  return (
    (citedBefore.test(before) && !(isEntry && type === 'email')) || (citedAfter.test(after) && !hostile.test(after))
  )
}

function whyNoHash({ value, before, after, label, scope }: Mention): Reason | null {
  const isCalled = calledHash.test(before) || hashAfter.test(after)
  if (otherHex.test(before) || codeChange.test(before) || otherHexAfter.test(after)) return 'notFileHash'
  if (!isCalled && (otherHexLabel.test(label) || /\bcommits?\b/i.test(before))) return 'notFileHash'
  if (scope === 'harmless' || soundFile.test(before) || clearedAfter.test(after)) return 'harmless'
  if (!isCalled && scope !== 'listed' && !(calledHash.test(label) && !/\bpassword/i.test(label))) return 'notCalledHash'

  // Half of a broken SHA-256 would pass for an MD5.
  const named = /\bsha.?(256|512)\W*$/i.exec(before.trim() ? before : label)
  const namesOthers = /md5|sha.?1\b|\/ ?sha/i.test(before.trim() ? before.slice(-20) : label)
  return named && !namesOthers && value.length < Number(named[1]) / 4 ? 'wrongLength' : null
}
