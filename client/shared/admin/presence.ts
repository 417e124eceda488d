import { second } from '../durations.ts'

/** How often an open editor asks who else has the same post or briefing open. */
export const editorHeartbeat = 5 * second
