// `cipher serve` is built apart from the other commands. Sharing their code would cut it into over a hundred files,
// and loading those takes a fifth of its start.
import type { Installation } from '../server/installation.ts'
import { serve } from './commands/serve.ts'
import { type ExitCode, exitCodes } from './exit-codes.ts'
import { reportFailure } from './failure.ts'
import { createInvocation, type GlobalOptions } from './invocation.ts'

export async function main(installation: Installation, options: GlobalOptions): Promise<ExitCode> {
  try {
    await serve(createInvocation(installation, options))
    return exitCodes.done
  } catch (error) {
    return reportFailure(error, options.json ?? false)
  }
}
