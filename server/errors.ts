import type { CheckName, Hold } from '../client/shared/campaign.ts'

/** HTTP maps each code to a status, and the CLI to an exit code. */
export type ErrorCode =
  | 'invalid_input'
  | 'bad_setting'
  | 'bad_file'
  | 'too_large'
  | 'not_found'
  | 'expired'
  | 'conflict'
  | 'unauthorised'
  | 'forbidden'
  | 'locked'
  | 'rate_limited'
  | 'held'
  | 'failed'

export interface ErrorDetails {
  held?: CheckName[]
  holds?: Hold[]
  /** The campaign that stands in the way. */
  campaign_id?: number
  /** Where the request stands, if it is held for approval. */
  approval?: string
  /** The password was right, and the login needs a code as well. */
  totp_required?: true
  /** The field of a form that is at fault. */
  field?: string
  retryAfterSeconds?: number
}

/** A failure whose message is written for the user. Any other error is a fault in Cipher or its machine. */
export class CipherError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly details: ErrorDetails = {},
  ) {
    super(message)
  }
}

const diskFaults: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be larger than the system allows',
  SQLITE_FULL: 'the disk is full',
  SQLITE_IOERR_WRITE: 'the disk refused a write, and may be full',
  SQLITE_IOERR_FSYNC: 'the disk refused a write, and may be full',
  SQLITE_IOERR_SHMSIZE: 'the disk refused a write, and may be full',
}

const systemCauses: Record<string, string> = {
  ...diskFaults,
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of the path is not a folder',
  EEXIST: 'a file of that name already exists',
  EROFS: 'the disk is read-only',
  EADDRINUSE: 'the port is in use',
  EADDRNOTAVAIL: 'this machine does not have that address',
  SQLITE_BUSY: 'another process has kept the database locked for too long',
  SQLITE_CORRUPT: 'the database is damaged',
  SQLITE_NOTADB: 'it is not a database',
}

export function systemCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined
}

/** Whether a write failed for want of room, and so through no fault of the input. */
export function isDiskFault(error: unknown): boolean {
  return Object.hasOwn(diskFaults, systemCode(error) ?? '')
}

/** Whether another process kept the database locked for longer than a query waits. */
export function isLockedOut(error: unknown): boolean {
  return systemCode(error)?.startsWith('SQLITE_BUSY') ?? false
}

/** Why something failed, in words that can follow a colon. */
export function causeOf(error: unknown): string {
  return systemCauses[systemCode(error) ?? ''] ?? (error instanceof Error ? error.message : String(error))
}
