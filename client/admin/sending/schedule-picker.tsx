import type { ReactNode } from 'react'
import { dayIn } from '../../shared/dates.ts'
import { day } from '../../shared/durations.ts'
import { Checkbox, TextField } from '../kit/fields.tsx'
import { useStatus } from '../kit/status.ts'

interface SchedulePickerProps {
  sendAt: string | null
  onChange(sendAt: string | null): void
}

/** The server turns the time into a moment, so the browser's own zone plays no part. */
export function SchedulePicker({ sendAt, onChange }: SchedulePickerProps): ReactNode {
  const timeZone = useStatus().time_zone
  const tomorrowMorning = (): string => `${dayIn(timeZone, Date.now() + day)}T08:00`
  return (
    <div className="grid grid-cols-1 gap-3">
      <Checkbox
        checked={sendAt !== null}
        onChange={({ target }) => onChange(target.checked ? tomorrowMorning() : null)}
      >
        Schedule for later
      </Checkbox>
      {sendAt !== null && (
        <TextField
          type="datetime-local"
          label={`Send at (${timeZone})`}
          hint="It goes to whoever is on the lists by then, and can be cancelled until it starts."
          min={`${dayIn(timeZone, Date.now())}T00:00`}
          value={sendAt}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </div>
  )
}
