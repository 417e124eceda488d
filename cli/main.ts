#!/usr/bin/env node
import { fileURLToPath } from 'node:url'
import { runProgram } from './program.ts'

// React reads this when a command first loads it, and renders five times slower without it.
process.env.NODE_ENV = 'production'

process.exitCode = await runProgram(process.argv.slice(2), {
  clientDir: fileURLToPath(new URL(/* @vite-ignore */ '../client', import.meta.url)),
  wordReader: fileURLToPath(new URL(/* @vite-ignore */ './word-reader.js', import.meta.url)),
})
