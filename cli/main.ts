#!/usr/bin/env node
import { fileURLToPath } from 'node:url'
import { installedIn } from '../server/installation.ts'
import { runProgram } from './program.ts'

const distDir = fileURLToPath(new URL(/* @vite-ignore */ '..', import.meta.url))
process.exitCode = await runProgram(process.argv.slice(2), installedIn(distDir))
