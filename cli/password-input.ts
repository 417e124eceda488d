import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import { CipherError } from '../server/errors.ts'

/** A password is never an argument, which other users and the shell's history would see. */
export async function readNewPassword(fromStdin: boolean = false): Promise<string> {
  if (fromStdin) return (await text(process.stdin)).replace(/\r?\n$/, '')
  if (!process.stdin.isTTY) {
    throw new CipherError('invalid_input', 'There is no terminal to ask for a password on. Use --password-stdin.')
  }

  // Given no output stream, readline does not echo what is typed.
  const terminal = createInterface({ input: process.stdin, terminal: true, historySize: 0 })
  const lines = terminal[Symbol.asyncIterator]()
  async function ask(prompt: string): Promise<string> {
    process.stderr.write(prompt)
    const line = await lines.next()
    process.stderr.write('\n')
    if (line.done) throw new CipherError('invalid_input', 'No password was given.')
    return line.value
  }

  try {
    const password = await ask('Password: ')
    if (password !== (await ask('Again: '))) throw new CipherError('invalid_input', 'The two passwords differ.')
    return password
  } finally {
    terminal.close()
  }
}
