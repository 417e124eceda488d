import { ensureReady } from './setup/ready.js'

ensureReady()
// In this process, so that signals reach the command itself.
await import(new URL('../dist/node/cipher.js', import.meta.url).href)
