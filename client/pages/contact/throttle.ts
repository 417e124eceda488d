import { contactLimits } from '../../shared/contact.ts'
import { recall, remember, storageKeys } from '../../storage.ts'

/** The times of the messages that still count. All are forgotten once the last is more than an hour old. */
function sentTimes(): number[] {
  const times = (recall(storageKeys.contactSent) ?? '').split(' ').map(Number).filter(Boolean)
  const age = Date.now() - (times.at(-1) ?? 0)
  return age >= 0 && age <= contactLimits.window ? times : []
}

export function isBlocked(): boolean {
  return sentTimes().length >= contactLimits.messages
}

export function isTooSoon(): boolean {
  return Date.now() - (sentTimes().at(-1) ?? 0) < contactLimits.gap
}

export function countMessage(): void {
  remember(storageKeys.contactSent, [...sentTimes(), Date.now()].join(' '))
}
