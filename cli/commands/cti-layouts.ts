import type { RememberedLayout } from '../../client/shared/admin/briefings.ts'
import { dayIn, longDate } from '../../client/shared/dates.ts'
import { forgetLayout, listLayouts } from '../../server/services/briefings/remembered-layouts/store.ts'
import type { Invocation } from '../invocation.ts'

export function layouts({ actor, print, withContext }: Invocation, { forget }: { forget?: number }): Promise<void> {
  return withContext(async (context) => {
    if (forget !== undefined) {
      await forgetLayout(context, forget, actor)
      return print({ success: true, layout_id: forget }, `Layout ${forget} is forgotten.`)
    }
    const found = await listLayouts(context)
    const described = found.map((layout) => describe(layout, context.config.timeZone)).join('\n\n')
    print(found, described || 'No layout is remembered. To add one, send a file with --remember-layout.')
  })
}

function describe({ id, title, headings, created_by, created_at }: RememberedLayout, timeZone: string): string {
  const day = longDate(dayIn(timeZone, Date.parse(created_at)))
  const origin = `Layout ${id}, from ${title ? `“${title}”` : 'a file with no title'}, remembered by ${created_by} on ${day}`
  return [origin, ...headings].join('\n  ')
}
