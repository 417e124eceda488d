import type { Verdict } from '../../../../client/shared/subscribers.ts'
import type { SubscriberStatus } from '../../../../db/tables/subscribers.ts'
import { isOutByErasure } from '../rejoining.ts'
import type { Known } from './known.ts'
import type { Person } from './people.ts'
import { hasLeft, outweighs } from './row-status.ts'

export interface Judgement {
  verdict: Exclude<Verdict, 'invalid'>
  reason: string | null
  action: 'create' | 'join' | 'stop' | null
}

const words: Record<SubscriberStatus, string> = {
  active: 'Subscribed',
  pending: 'Not confirmed',
  unsubscribed: 'Unsubscribed',
  bounced: 'Bounced',
  complained: 'Complained',
}

/** An import never brings back someone who left, and an opt-out in the file wins over anything but later consent. */
export function judge({ status, because, leftAt, privateLists, cadence }: Person, known: Known): Judgement {
  const keptOut = (reason: string, action: Judgement['action'] = null): Judgement => ({
    verdict: 'kept_out',
    reason,
    action,
  })
  const byFile = `${words[status]}: ${because}.`

  if (known.wasErased && (known.status ?? 'pending') === 'pending')
    return keptOut('Erased. Only they can sign up again.')
  if (known.status === null) {
    return status === 'active' ? { verdict: 'added', reason: null, action: 'create' } : keptOut(byFile, 'create')
  }
  if (hasLeft(status) && outweighs(status, known.status)) {
    const cameBack = known.status === 'active' && leftAt !== null && known.consentedAt > leftAt
    if (cameBack) return { verdict: 'existing', reason: 'Signed up here after the opt-out in the file.', action: null }
    return keptOut(known.status === 'active' ? `${byFile} Mail to them stops.` : byFile, 'stop')
  }
  if (hasLeft(known.status)) return keptOut(hasLeft(status) ? byFile : `${words[known.status]} here before.`)
  if (status === 'active' && privateLists.length > 0 && isOutByErasure(known.wasErased, known.memberships)) {
    return keptOut('Was once erased, and joins a private list only by confirming. Add Subscriber mails them the link.')
  }
  const past = known.memberships.filter(({ list, state }) => state !== 'member' && privateLists.includes(list))
  if (status === 'active' && past.length > 0) {
    return keptOut(
      `Was on ${past.map(({ list }) => list).join(', ')} before, and stays off. Any other list is joined.`,
      'join',
    )
  }
  if (known.status === 'active') {
    if (status !== 'active') return { verdict: 'existing', reason: null, action: null }
    const notes = [joiningNote(privateLists, known), cadenceNote(cadence, known)]
    return { verdict: 'existing', reason: notes.filter(Boolean).join(' ') || null, action: 'join' }
  }
  return status === 'active' ? { verdict: 'added', reason: null, action: 'join' } : keptOut(byFile)
}

function joiningNote(privateLists: string[], { memberships }: Known): string | null {
  const gained = privateLists.filter((name) => !memberships.some(({ list }) => list === name))
  return gained.length > 0 ? `Joins ${gained.join(', ')}.` : null
}

function cadenceNote(wanted: Person['cadence'], { cadence, choseCadence }: Known): string | null {
  if (!wanted || !cadence || wanted === cadence) return null
  return choseCadence ? `Stays ${cadence}, as they chose.` : `Changes to ${wanted}.`
}
