import { Command, CommanderError } from 'commander'
import { CipherError, causeOf } from '../server/errors.ts'
import type { Installation } from '../server/installation.ts'
import type { LazyAction } from './action.ts'
import { type ExitCode, exitCodeFor, exitCodes } from './exit-codes.ts'
import { printJson, printNote, watchOutput } from './output.ts'
import { describeCommands } from './usage/commands.ts'

export async function runProgram(args: string[], installation: Installation): Promise<ExitCode> {
  const output = watchOutput()
  const program = new Command('cipher')
    .description('The website, newsletter and back office of Cipher.')
    .option('--data-dir <folder>', 'the data folder (default: CIPHER_DATA_DIR, or ./data)')
    .option('--json', 'print one JSON value, on failure too')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: () => undefined })
    .exitOverride()

  let exitCode: ExitCode = exitCodes.done
  const lazyAction: LazyAction =
    (load) =>
    async (...parsed) => {
      const [handler, { createInvocation }] = await Promise.all([load(), import('./invocation.ts')])
      // Commander passes the arguments that cli/usage declares, and the handler's parameters must match them.
      exitCode = (await handler(createInvocation(installation, program.opts()), ...(parsed as never[]))) ?? exitCode
    }
  describeCommands(program, lazyAction)

  try {
    await program.parseAsync(args, { from: 'user' })
    return exitCode === exitCodes.done && (await output.wasLost()) ? exitCodes.failed : exitCode
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return exitCodes.done
    return report(asCipherError(error), args.includes('--json'))
  }
}

function asCipherError(error: unknown): CipherError {
  if (error instanceof CipherError) return error
  if (!(error instanceof CommanderError)) return new CipherError('failed', causeOf(error))
  if (error.code === 'commander.help') return new CipherError('invalid_input', 'Name one of the commands above.')
  return new CipherError('invalid_input', error.message.replace(/^error: /, ''))
}

function report({ code, message, details }: CipherError, asJson: boolean): ExitCode {
  if (asJson) printJson({ success: false, error: message, code, ...details })
  printNote(`${code === 'held' ? 'Held' : 'Error'}: ${message.replace(/\s*[\r\n]\s*/g, ' ')}`)
  return exitCodeFor[code]
}
