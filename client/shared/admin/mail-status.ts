import { z } from 'zod'

export const mailStatus = z.enum(['waiting', 'sending', 'sent', 'failed', 'unknown', 'skipped'])
