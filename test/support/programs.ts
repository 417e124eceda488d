import { appendFileSync } from 'node:fs'

/**
 * A test that needs a program which Cipher itself can do without. `path` is where the program is, if it is installed.
 * Without it the test is left out and `npm test` says so. In CI nothing may be left out.
 */
export function testWith(t, { program, path }, name, body) {
  if (path) return t.test(name, body)
  if (process.env.CIPHER_ALL_TESTS) return t.fail(`${name}: ${program} is not installed`)
  const line = `${name} (needs ${program})`
  if (process.env.CIPHER_LEFT_OUT_FILE) appendFileSync(process.env.CIPHER_LEFT_OUT_FILE, `${line}\n`)
  return t.comment(`Left out: ${line}`)
}
