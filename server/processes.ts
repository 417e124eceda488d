import { readlinkSync } from 'node:fs'
import { hostname } from 'node:os'
import { systemCode } from './errors.ts'

interface ProcessMark {
  host: string
  pid: number
}

export const thisProcess: ProcessMark = { host: `${hostname()}${pidNamespace()}`, pid: process.pid }

/** Only a process on this machine can be known to have died. */
export function hasDied({ host, pid }: ProcessMark): boolean {
  if (host !== thisProcess.host) return false
  try {
    process.kill(pid, 0)
    return false
  } catch (error) {
    return systemCode(error) === 'ESRCH'
  }
}

/** Containers can share a host name and a data folder while they number their processes apart. */
function pidNamespace(): string {
  try {
    return ` ${readlinkSync('/proc/self/ns/pid')}`
  } catch {
    return ''
  }
}
