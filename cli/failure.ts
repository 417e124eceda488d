import { CipherError, causeOf } from '../server/errors.ts'
import { type ExitCode, exitCodeFor } from './exit-codes.ts'
import { printJson, printNote } from './output.ts'

export function reportFailure(error: unknown, asJson: boolean): ExitCode {
  const { code, message, details } = error instanceof CipherError ? error : new CipherError('failed', causeOf(error))
  if (asJson) printJson({ success: false, error: message, code, ...details })
  printNote(`${code === 'held' ? 'Held' : 'Error'}: ${message.replace(/\s*[\r\n]\s*/g, ' ')}`)
  return exitCodeFor[code]
}
