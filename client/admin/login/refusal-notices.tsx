import { type ReactNode, useEffect, useState } from 'react'
import { minute, second } from '../../shared/durations.ts'
import { plural } from '../../shared/plural.ts'
import { Notice } from '../kit/notice.tsx'
import type { Refusal } from './refusal.ts'

const warnFrom = 3

export function RefusalNotices({ refusal, onUnlocked }: { refusal: Refusal; onUnlocked(): void }): ReactNode {
  const { message, lockedUntil, isNetworkBarred, attemptsLeft, needsCode } = refusal
  if (lockedUntil) {
    return (
      <Notice tone="danger" title="Account Temporarily Locked">
        <p>{message}</p>
        <Countdown key={lockedUntil} until={lockedUntil} onEnd={onUnlocked} />
        {!isNetworkBarred && (
          <p className="text-muted">If another admin unlocks it sooner, type your password again.</p>
        )}
      </Notice>
    )
  }
  return (
    <>
      <Notice tone={needsCode && attemptsLeft === undefined ? 'accent' : 'danger'}>{message}</Notice>
      {attemptsLeft !== undefined && attemptsLeft <= warnFrom && (
        <Notice tone="warning">
          {attemptsLeft > 0
            ? `${plural(attemptsLeft, 'attempt')} remaining`
            : 'Account will be locked after next failed attempt'}
        </Notice>
      )}
    </>
  )
}

function Countdown({ until, onEnd }: { until: number; onEnd(): void }): ReactNode {
  const [now, setNow] = useState(Date.now)
  useEffect(() => {
    const timer = setInterval(() => (Date.now() < until ? setNow(Date.now()) : onEnd()), second)
    return () => clearInterval(timer)
  }, [until, onEnd])

  const left = Math.ceil((until - now) / second) * second
  const parts = [Math.floor(left / minute), (left % minute) / second]
  return (
    <p role="timer" aria-live="off" className="mt-1 text-lg font-semibold tabular-nums">
      {parts.map((part) => String(part).padStart(2, '0')).join(':')}
    </p>
  )
}
