import { type Tlp, tlpLevels } from './briefing.ts'

/** A marking that keeps a briefing from the public. */
export type Restriction = Exclude<Tlp, 'CLEAR'>

/** What a reader may do with a briefing, after TLP 2.0. */
export const sharingRules: Record<Restriction, string> = {
  GREEN: 'Share it within your community, but not in public.',
  AMBER: 'Share it only with those in your organization, and its clients, who need to know.',
  'AMBER+STRICT': 'Share it only with those in your organization who need to know.',
  RED: 'It is for you alone. Do not pass it on.',
}

export function isRestricted(tlp: string | null | undefined): tlp is Restriction {
  return Object.hasOwn(sharingRules, tlp ?? '')
}

/** No marking counts as CLEAR. */
export function isStricter(one: Tlp | null | undefined, other: Tlp | null | undefined): boolean {
  return tlpLevels.indexOf(one ?? 'CLEAR') > tlpLevels.indexOf(other ?? 'CLEAR')
}

/** The first, unless the second is stricter. */
export function stricterOf(one: Tlp | null, other: Tlp | null): Tlp | null {
  return isStricter(other, one) ? other : one
}

/** Takes a restriction off the start of a subject, such as "TLP:AMBER " or "[tlp:amber] ". */
export function splitMarking(subject: string): { marking: Restriction | null; rest: string } {
  const [label = '', level] = /^[[(]?TLP:(GREEN|AMBER\+STRICT|AMBER|RED)(?![\w+])[\])]?[\s:|–—-]*/i.exec(subject) ?? []
  const marking = tlpLevels.filter(isRestricted).find((known) => known === level?.toUpperCase()) ?? null
  return { marking, rest: subject.slice(label.length) }
}
