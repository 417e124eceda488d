import type { ReactNode } from 'react'

const column = 'grid min-w-0 grid-cols-1 content-start gap-5'

/** Side by side where there is room. */
export function Columns({ left, right }: { left: ReactNode; right: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-5 xl:grid-cols-2">
      <div className={column}>{left}</div>
      <div className={column}>{right}</div>
    </div>
  )
}
