import { anywhere, clearedAfter, justAfter, justBefore, type Mention, words } from './mention.ts'
import type { Reason } from './reasons.ts'

const hashWords = String.raw`hash(?:es)?|md5s?|sha[- ]?(?:1|2|256|512)s?|(?:md5|sha\d+|check)sums?`
const calledHash = anywhere(hashWords)
const otherHexWords =
  'commits?|revision|changeset|git|ja[34]s?|jarm|imphash|import hash|thumbprints?|fingerprints?|certificates?|serial|keys?|tokens?|' +
  'wallet|transaction|guid|uuid|ids?|mutex|nt(?:lm)?|password|cookie|favicon'
const otherHex = new RegExp(
  String.raw`${words(otherHexWords)}(?: \(?(?:${hashWords}))*(?: (?:is|was|of))?[^\w;]*(?:(?:and|or)\W*)?$`,
  'i',
)
const otherHexLabel = anywhere(otherHexWords.replace('keys?|', 'keys?$|').replace('|ids?|', '|ids?$|'))
const otherHexAfter = justAfter('(?:\\w+ )?commit|git|ja[34]s?|imphash|certificate|thumbprint|fingerprint')
const codeChange = justBefore('(?:fixed|patched|introduced|merged|landed) (?:in|by|as)|revert\\w*|pin\\w* to', 0)
/** A commit id is as long as a SHA-1, and is called a hash too. */
const ofCommit = /\b(?:commits?|git)\b(?!.*\b(?:files?|samples?|binary|payloads?|scripts?|\w+\.[a-z]{2,4})\b)/i
const hashAfter = justAfter(hashWords)
const soundFile = justBefore(
  '(?<!(?:i[sz]ed|backdoored|fake) )(?:patched|fixed|clean|known.good|genuine|legitimate|official) (?:\\w+ )?(?:executable|installer|build|version|file|binary|release|image|package|update)(?!.*(?:load|drop))',
  5,
)
const soundFileAfter =
  /^[^,;]{0,40}[(–—-] ?(?:legitimate|clean|genuine)(?![\w-])(?!.*(?:trojan|backdoor|modified|patched))/i

/** Null if it is put forward as the hash of a hostile file. */
export function whyNoHash({ type, value, before, after, label, scope }: Mention): Reason | null {
  const isCalled = calledHash.test(before) || hashAfter.test(after)
  if (otherHex.test(before) || codeChange.test(before) || otherHexAfter.test(after)) return 'notFileHash'
  if (type === 'sha1' && ofCommit.test(before)) return 'notFileHash'
  if (!isCalled && (otherHexLabel.test(label) || /\bcommits?\b/i.test(before))) return 'notFileHash'
  if (scope === 'harmless' || soundFile.test(before) || soundFileAfter.test(after) || clearedAfter.test(after))
    return 'harmless'
  if (!isCalled && scope !== 'listed' && !(calledHash.test(label) && !/\bpassword/i.test(label))) return 'notCalledHash'

  // Half of a broken SHA-256 would pass for an MD5.
  const named = /\bsha.?(256|512)\W*$/i.exec(before.trim() ? before : label)
  const namesOthers = /md5|sha.?1\b|\/ ?sha/i.test(before.trim() ? before.slice(-20) : label)
  return named && !namesOthers && value.length < Number(named[1]) / 4 ? 'wrongLength' : null
}
