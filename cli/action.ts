import type { ExitCode } from './exit-codes.ts'
import type { Invocation } from './invocation.ts'

/** A command's work. It takes commander's arguments and options, and returns its exit code unless that is 0. */
export type Handler = (invocation: Invocation, ...args: never[]) => Promise<ExitCode> | Promise<void>

/** Makes a commander action whose code is loaded only when it runs, which keeps `cipher --help` quick. */
export type LazyAction = (load: () => Promise<Handler>) => (...args: unknown[]) => Promise<void>
