import { pathToFileURL } from 'node:url'
import { Command, CommanderError } from 'commander'
import { CipherError } from '../server/errors.ts'
import type { Installation } from '../server/installation.ts'
import type { LazyAction } from './action.ts'
import { type ExitCode, exitCodes } from './exit-codes.ts'
import { reportFailure } from './failure.ts'
import { watchOutput } from './output.ts'
import { keepHeapSmall } from './small-heap.ts'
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
  program
    .command('serve')
    .description('serve the site and send queued mail')
    .action(async () => {
      keepHeapSmall()
      const { main }: typeof import('./server-main.ts') = await import(
        /* @vite-ignore */ pathToFileURL(installation.server).href
      )
      exitCode = await main(installation, program.opts())
    })
  describeCommands(program, lazyAction)

  try {
    await program.parseAsync(args, { from: 'user' })
    return exitCode === exitCodes.done && (await output.wasLost()) ? exitCodes.failed : exitCode
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return exitCodes.done
    return reportFailure(error instanceof CommanderError ? usageError(error) : error, args.includes('--json'))
  }
}

function usageError(error: CommanderError): CipherError {
  const message = error.code === 'commander.help' ? 'Name one of the commands above.' : error.message
  return new CipherError('invalid_input', message.replace(/^error: /, ''))
}
