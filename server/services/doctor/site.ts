import { day } from '../../../client/shared/durations.ts'
import { plural } from '../../../client/shared/plural.ts'
import type { Context } from '../../context.ts'
import { CipherError } from '../../errors.ts'
import { listAlerts } from '../alerts.ts'
import { findServer, requireServersSettings } from '../delivery/server-record.ts'
import { countDemoRows } from '../demo/seed.ts'
import { faultsOr, ok, problem, type Verdict, warning } from './finding.ts'

export async function checkServer(context: Context): Promise<Verdict[]> {
  const isRunning = (await findServer(context))?.isRunning
  const admin = await context.db.selectFrom('admins').select('id').executeTakeFirst()
  return faultsOr('The server is running, with the same relay and base URL as this command.', [
    !isRunning && warning('No server is running, so scheduled mail will not go.', 'Start "cipher serve".'),
    await findDisagreement(context),
    !admin && warning('Nobody can log in to the back office.', 'Run "cipher admin create USERNAME".'),
  ])
}

async function findDisagreement(context: Context): Promise<Verdict | null> {
  try {
    await requireServersSettings(context)
    return null
  } catch (error) {
    if (!(error instanceof CipherError)) throw error
    return problem('A send from the command line would be refused.', error.message)
  }
}

export async function checkProxy(context: Context): Promise<Verdict[]> {
  const { isHttps, trustProxy } = context.config
  const seen = (await listAlerts(context)).find(({ kind }) => kind === 'untrusted_proxy')
  // Cipher speaks no TLS itself, so an HTTPS site has a proxy.
  if (isHttps && trustProxy.length === 0) {
    const advice = "Set CIPHER_TRUST_PROXY to the proxy's address, which is 127.0.0.1 on the same machine."
    return [problem('No proxy is trusted, so all visitors share one address and one rate limit.', advice)]
  }
  if (seen && Date.parse(seen.last_at) > context.clock.now() - day) {
    return [warning(seen.message, 'Once that is settled, restart the server and run "cipher alerts --clear".')]
  }
  return [ok('No untrusted proxy has been seen in the last day.')]
}

export async function checkDemoRows(context: Context): Promise<Verdict[]> {
  const { subscribers, submissions } = await countDemoRows(context)
  if (subscribers + submissions === 0) return [ok('There are no demo rows.')]
  const rows = `${plural(subscribers, 'demo subscriber')} and ${plural(submissions, 'demo enquiry', 'demo enquiries')}`
  return [warning(`The database holds ${rows}.`, 'Run "cipher seed --clear".')]
}

export async function checkAlerts(context: Context): Promise<Verdict[]> {
  const { length } = await listAlerts(context)
  if (length === 0) return [ok('There are no alerts.')]
  return [warning(`Cipher has raised ${plural(length, 'alert')}.`, 'Run "cipher alerts".')]
}
