import { limits } from '../../../client/shared/limits.ts'
import { CipherError } from '../../errors.ts'

/** A subject that someone chose. A blank one is none. */
export function checkSubject(typed = ''): string | undefined {
  if (/[^\P{Cc}\t]|[\u2028\u2029]/u.test(typed)) {
    throw new CipherError('invalid_input', 'The subject must be one line, without a line break or control character.')
  }
  if (typed.length > limits.subjectLength) {
    throw new CipherError('invalid_input', `The subject is over the limit of ${limits.subjectLength} characters.`)
  }
  return typed.trim() || undefined
}
