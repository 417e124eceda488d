import { createInterface } from 'node:readline/promises'

/** Cron and scripts have no terminal, so they are never asked a question. */
export function hasTerminal(): boolean {
  return process.stdin.isTTY && process.stderr.isTTY
}

export async function askYesOrNo(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr })
  // Ctrl-C and Ctrl-D close the terminal without an answer, which is a no.
  const closed = new Promise<null>((resolve) => terminal.once('close', () => resolve(null)))
  const answer = await Promise.race([terminal.question(`${question} [y/N] `).catch(() => null), closed])
  terminal.close()
  if (answer === null) process.stderr.write('\n')
  return /^y(es)?$/i.test(answer?.trim() ?? '')
}
