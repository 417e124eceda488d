/** Why something that looks like an indicator was left out, as the editor reads it. */
export const reasons = {
  private: 'A private, loopback or reserved address',
  own: 'Your own domain',
  wellKnown: 'A well-known host, which many rely on',
  partial: 'Only the start of an address on a well-known host',
  wideRange: 'A range too wide to block',
  source: 'A cited source or a contact',
  provider: 'A registrar or a hosting company',
  cleared: 'The text says that it is harmless, or not to block it',
  harmless: 'The text calls it legitimate, or a target',
  fileName: 'A file name',
  otherName: 'The name of a signature, a package, a product or a message',
  noSuffix: 'A file or other name: no domain ends this way',
  version: 'A version number',
  notFileHash: 'A commit id, a fingerprint or a key, not the hash of a file',
  wrongLength: 'Too short for the kind of hash that the text names',
  emptyFile: 'The hash of an empty file',
  inSentence: 'Only mentioned in a remark. Defang it if it is an indicator.',
  notListed: 'Neither defanged nor under an indicators heading',
  notCalledHash: 'Neither called a hash nor under an indicators heading',
} as const

export type Reason = keyof typeof reasons
