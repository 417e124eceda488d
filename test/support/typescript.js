// Lets Node load TypeScript. Tap's own loader does the same, but takes over ten seconds for each test file.
import { register } from 'node:module'

register('./typescript-hooks.js', import.meta.url)
