import type { Context } from '../../context.ts'

export async function pollBounceMailbox(_context: Context, _stop: AbortSignal): Promise<void> {}
