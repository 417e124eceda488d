import { addressKey, normaliseAddress } from '../../../../client/shared/email-address.ts'

/** Looser than the rule for signing up, since a report may be about any address. */
export const addressPattern = /[\p{L}\p{N}_][\p{L}\p{N}_.!#$%&'*+/=?^~-]{0,63}@[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)*/gu

/** An address as subscribers are keyed: in lower case, with its domain in punycode. */
export function keyOf(address: string): string {
  return addressKey(normaliseAddress(address) ?? address)
}

export function addressesIn(text: string | undefined): string[] {
  return [...new Set(text?.match(addressPattern)?.map(keyOf))]
}
