import { hasKnownSuffix, isAddress } from './harmless.ts'
import { anywhere, hostile, justBefore, type Mention, words } from './mention.ts'
import type { Reason } from './reasons.ts'

const versionWords = 'versions?|ver|v|builds?|releases?|firmware|section|chapter|clause|requirement|oid'
const namedVersion = justBefore(versionWords, 0)
const namedVersionAfter = /^ (?:is|was) the (?:\w+ )?(?:version|build|release)\b/i
const likelyVersion = justBefore(
  String.raw`${versionWords}|(?:fixed|patched) in|(?:upgrad|updat)\w+ to|prior to|before|earlier than|affect\w+|user.agent`,
  2,
)
const versionAfter =
  /^ (?:(?:and|or) (?:earlier|later|older|newer|below|above|prior)|(?:is|are) (?:\w+ )?(?:vulnerable|affected))\b/i
const addressWords = anywhere('ip(?:v4|s)?|address|host|server|node|proxy|relay|source|from|to|and|also')
export const versionLabel = anywhere(`${versionWords}|fixed|affected|user.agent`)

/** These are domains' endings too. */
const fileEnding =
  /^(?!.*\.(?:com|net|org|co|gov|edu)\.\w+$).*\.(?:zip|mov|py|sh|md|pl|rs|so|ps|pm|tf|one|pub|cab|run|java|map|data)$/
const fileWords =
  'files?|file ?names?|attach\\w+|archives?|scripts?|named|drops?|dropped|runs?|executes?|opens?|contains?|containing|holds|holding|paths?'
const domainWords = 'domains?|hosts?|host ?names?|fqdns?|c2|servers?|sites?|resolves|registered|urls?|beacons?'
const otherNameWords =
  'signatures?|detections?|detected as|packages?|process(?:es)?|mutex(?:es)?|registry|user.agents?|class|namespace|bundle id'
const nameKinds = new RegExp(`(${words(fileWords)})|(${words(domainWords)})|(${words(otherNameWords)})`, 'gi')
const signature =
  /^(?:trojan|backdoor|worm|virus|ransom|exploit|heur|generic|hacktool|adware|downloader|w32|win32|win64|msil|com|org)\.[^.]+\.(?!(?:.*\.)?(?:example|com|net|org)$)/i
/** Windows runs a file that ends in ".com". */
const program = /^(?:svchost|command|cmd|more|mode|tree|chcp|format|eicar|autoit3?)\.com$/
const namedFile = /(?:^|\s)(?:file ?names?|files?|attachments?|process(?: names?)?)\W*$/i
const messageId = justBefore('message.id', 0)
const product = /^(?:(?:asp|vb|ado)\.net|socket\.io)$/i

/** Why it only looks like an address or a domain, as a version or a file name may. Null if it is one. */
export function whyNoNetworkValue(mention: Mention, host: string): Reason | null {
  const { type, value, typed, before, after, label, isDefanged, isEntry } = mention
  if (isAddress(host)) {
    if (type !== 'ipv4') return null
    const isLikely =
      likelyVersion.test(before) ||
      versionAfter.test(after) ||
      versionLabel.test(label) ||
      /[a-z]\/$/i.test(before) ||
      isAfterProduct(before, host)
    return namedVersion.test(before) || namedVersionAfter.test(after) || (isLikely && !isDefanged) ? 'version' : null
  }
  if (!hasKnownSuffix(host)) return 'noSuffix'
  if (!isDefanged && /^https:\/\/git(?:hub|lab)\.com\/.*\/commit\/[\da-f]+$/.test(value)) return 'notFileHash'
  if (type === 'email' && messageId.test(before.trim() || label)) return 'otherName'
  if (type === 'email' || value.includes('://')) return null

  if (!isDefanged && (signature.test(host) || product.test(host))) return 'otherName'
  if (!isDefanged && /[\w~.]\/$/.test(before)) return 'fileName'
  const kind = kindOfName(mention)
  if (kind === 'domain') return null
  if (fileEnding.test(host) && type === 'domain' && (kind === 'file' || !isDefanged)) return 'fileName'
  if (isDefanged) return null
  const isNamedFile = type === 'domain' && isEntry && namedFile.test(before.trim() || label)
  if (isNamedFile || program.test(host) || (kind === 'file' && /\.(app|cc|in|ai)$/.test(host))) return 'fileName'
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
