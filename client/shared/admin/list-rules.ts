import type { Tlp } from '../briefing.ts'
import { isListName, listDetails, listNames } from '../lists.ts'
import type { Addition } from './subscribers.ts'

export const ceilings = ['GREEN', 'AMBER', 'AMBER+STRICT'] as const
export type Ceiling = (typeof ceilings)[number]

export const longestListName = 40
export const longestListTitle = 80
export const longestConsent = 500

/** A list that mail can go to, public or private. */
export interface MailingList {
  name: string
  title: string
  is_private: boolean
  /** The highest marking that it may be sent. That of a public list is CLEAR. */
  ceiling: Exclude<Tlp, 'RED'>
}

export const publicLists: MailingList[] = listNames.map((name) => ({
  name,
  title: listDetails[name].title,
  is_private: false,
  ceiling: 'CLEAR',
}))

/** Why a private list cannot have this name, or null. It has to survive a shell, a comma-separated flag and a CSV cell. */
export function faultOfListName(name: string): string | null {
  if (!/^[a-z0-9][a-z0-9_-]*$/.test(name) || name.length > longestListName) {
    return `A list's name is up to ${longestListName} small letters, digits, - and _, and starts with a letter or a digit.`
  }
  return null
}

export function privateAmong(names: readonly string[]): string[] {
  return [...new Set(names)].filter((name) => !isListName(name)).sort()
}

/** Each once: the public lists in their usual order, and then the private ones by name. */
export function inListOrder(names: readonly string[]): string[] {
  return [...listNames.filter((name) => names.includes(name)), ...privateAmong(names)]
}

export function withoutLists(names: readonly string[], unwanted: readonly string[]): string[] {
  return names.filter((name) => !unwanted.includes(name))
}

export function toggleList(names: readonly string[], name: string): string[] {
  return names.includes(name) ? withoutLists(names, [name]) : inListOrder([...names, name])
}

export function describeAddition({ email, added, existing, invited, is_mailed }: Addition): string {
  const link = is_mailed ? 'a confirmation is mailed instead' : 'a confirmation was mailed earlier, and is still open'
  const sentences = [
    added.length > 0 && `Added ${email} to ${added.join(', ')}.`,
    existing.length > 0 && `${email} is already on ${existing.join(', ')}.`,
    invited.length > 0 && `${email} had left or bounced, so ${link}. Confirming it joins ${invited.join(', ')}.`,
  ]
  return sentences.filter(Boolean).join(' ')
}
