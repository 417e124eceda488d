import { plural } from '../../client/shared/plural.ts'
import { examine } from '../../server/services/doctor/doctor.ts'
import { type ExitCode, exitCodes } from '../exit-codes.ts'
import type { Invocation } from '../invocation.ts'
import { table } from '../output.ts'

export async function doctor(invocation: Invocation, { dkimSelector }: { dkimSelector?: string }): Promise<ExitCode> {
  const { config, withContext, print } = invocation
  const findings = await examine(config, { withContext, dkimSelector })
  const problems = findings.filter(({ level }) => level === 'problem').length
  const warnings = findings.filter(({ level }) => level === 'warning').length

  const rows = findings.flatMap(({ level, check, message, advice }) => [
    [level, check, message],
    ...(advice ? [['', '', `→ ${advice}`]] : []),
  ])
  const tally = `${plural(problems, 'problem')} and ${plural(warnings, 'warning')}.`
  print({ success: problems === 0, findings }, `${table(rows)}\n\n${tally}`)
  return problems === 0 ? exitCodes.done : exitCodes.failed
}
