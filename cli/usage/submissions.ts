import type { Command } from 'commander'
import type { Lazily } from '../action.ts'

export function describeSubmissions(_program: Command, _lazily: Lazily): void {}
