import type { ErrorCode } from '../server/errors.ts'

export const exitCodes = { done: 0, failed: 1, badInput: 2, held: 3, unfinished: 4 } as const
export type ExitCode = (typeof exitCodes)[keyof typeof exitCodes]

export const exitCodeFor: Record<ErrorCode, ExitCode> = {
  invalid_input: exitCodes.badInput,
  bad_setting: exitCodes.badInput,
  bad_file: exitCodes.badInput,
  too_large: exitCodes.badInput,
  not_found: exitCodes.badInput,
  expired: exitCodes.badInput,
  conflict: exitCodes.badInput,
  unauthorised: exitCodes.failed,
  forbidden: exitCodes.failed,
  locked: exitCodes.failed,
  rate_limited: exitCodes.failed,
  held: exitCodes.held,
  failed: exitCodes.failed,
}
