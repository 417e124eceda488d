import type { Context } from '../../context.ts'

export async function runChatNotices(_context: Context, _stop: AbortSignal): Promise<void> {}
