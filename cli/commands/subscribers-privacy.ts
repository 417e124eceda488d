import { leadFacts } from '../../client/shared/admin/leads.ts'
import { describeErased } from '../../client/shared/privacy.ts'
import { CipherError } from '../../server/errors.ts'
import { eraseAddress } from '../../server/services/privacy/erase.ts'
import { disclosePersonalData, type PersonalData } from '../../server/services/privacy/personal-data.ts'
import { requireAddress } from '../../server/services/subscribers/subscriber.ts'
import type { Invocation } from '../invocation.ts'
import { table } from '../output.ts'
import { askYesOrNo, hasTerminal } from '../question.ts'

export async function show({ actor, print, withContext }: Invocation, email: string): Promise<void> {
  const data = await withContext((context) => disclosePersonalData(context, email, actor))
  print(data, describe(data))
}

export async function erase(invocation: Invocation, email: string, { yes }: { yes?: boolean }): Promise<void> {
  const address = requireAddress(email)
  const erased = await invocation.withContext(async (context) => {
    if (!yes && hasTerminal() && !(await askYesOrNo(`Erase ${address} and its contact messages for good?`))) {
      throw new CipherError('failed', 'Not confirmed, so nothing was erased.')
    }
    return eraseAddress(context, address, invocation.actor)
  })
  invocation.print({ success: true, ...erased }, describeErased(erased))
}

function describe(data: PersonalData): string {
  const { email, status, lists, cadence, source, confirmed_at, lead, consent, mail, submissions } = data
  const subscription = [
    ['Status:', status ?? ''],
    ['Lists:', lists.join(', ') || 'none'],
    ...(cadence === 'weekly' ? [['Cadence:', cadence]] : []),
    ['Source:', source ?? ''],
    ['Confirmed:', confirmed_at ?? 'never'],
    ...leadFacts(lead).map(([label, value]) => [`${label}:`, value]),
  ]
  const sections = {
    Consent: consent.map(({ at, event, lists, source, actor, ip_address, wording }) => [
      at,
      event,
      source,
      actor ?? ip_address ?? '',
      lists.join(','),
      wording ?? '',
    ]),
    Mail: mail.map(({ at, status, events, subject, detail }) => [
      at,
      [status, ...events.map(({ kind }) => kind)].join(', '),
      subject,
      detail ?? '',
    ]),
    'Contact messages': submissions.flatMap(({ submitted_at, message, lead, replies }) => [
      [submitted_at, 'wrote', JSON.stringify(message)],
      ...leadFacts(lead).map(([label, value]) => ['', label, value]),
      ...replies.map((reply) => [reply.written_at, 'was answered', JSON.stringify(reply.message)]),
    ]),
  }
  return [
    table([['Address:', email], ...(status ? subscription : [['Status:', 'not a subscriber']])]),
    ...Object.entries(sections).flatMap(([title, rows]) => (rows.length > 0 ? `${title}\n${table(rows)}` : [])),
  ].join('\n\n')
}
