import type { Config } from '../../config.ts'
import type { Context } from '../../context.ts'
import { requireDatabase } from '../../data-folder.ts'
import { causeOf } from '../../errors.ts'
import { checkBounces } from './bounces.ts'
import { checkClaims } from './claims.ts'
import { checkDigest } from './digest.ts'
import { checkDisk, checkGrowth } from './disk.ts'
import { checkDkim } from './dkim.ts'
import { checkDmarc } from './dmarc.ts'
import { askingDns } from './dns.ts'
import { type Finding, problem, type Verdict } from './finding.ts'
import { checkKev } from './kev.ts'
import { checkQueue, checkRelay } from './mail.ts'
import { checkReplyFrom } from './reply-from.ts'
import { checkExamples, checkLibreOffice, checkSettings } from './settings.ts'
import { checkAlerts, checkDemoRows, checkProxy, checkServer } from './site.ts'
import { checkSpf } from './spf.ts'
import { checkBackup, checkIntegrity, checkPrivacy } from './storage.ts'

interface Examination {
  /** The doctor opens the database itself, since one that will not open is a finding and no reason to stop. */
  withContext<Result>(work: (context: Context) => Promise<Result>): Promise<Result>
  dkimSelector?: string
}

type Checks<Subject> = Record<string, (subject: Subject) => Verdict[] | Promise<Verdict[]>>

const databaseChecks: Checks<Context> = {
  database: checkIntegrity,
  backup: checkBackup,
  disk: checkGrowth,
  server: checkServer,
  proxy: checkProxy,
  queue: checkQueue,
  bounces: checkBounces,
  kev: checkKev,
  digest: checkDigest,
  demo: checkDemoRows,
  alerts: checkAlerts,
}

export async function examine(config: Config, { withContext, dkimSelector }: Examination): Promise<Finding[]> {
  requireDatabase(config)
  const outside = await runChecks(config, {
    settings: checkSettings,
    examples: checkExamples,
    claims: checkClaims,
    libreoffice: checkLibreOffice,
    relay: checkRelay,
    spf: askingDns((domain) => checkSpf(domain, config.relayName)),
    dkim: askingDns((domain) => checkDkim(domain, config.dkim, dkimSelector)),
    dmarc: askingDns(checkDmarc),
    replies: checkReplyFrom,
    disk: checkDisk,
    folder: checkPrivacy,
  })
  const inside = await withContext((context) => runChecks(context, databaseChecks)).catch((error: unknown) => [
    { check: 'database', ...problem(causeOf(error), 'Mend that. If the file is damaged, run "cipher restore FILE".') },
  ])
  return [...outside, ...inside]
}

async function runChecks<Subject>(subject: Subject, checks: Checks<Subject>): Promise<Finding[]> {
  const findings: Finding[] = []
  for (const [check, run] of Object.entries(checks)) {
    try {
      findings.push(...(await run(subject)).map((verdict) => ({ check, ...verdict })))
    } catch (error) {
      findings.push({ check, ...problem(`The check failed: ${causeOf(error)}.`, 'Mend that, and check again.') })
    }
  }
  return findings
}
