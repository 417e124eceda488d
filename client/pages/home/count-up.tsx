import { type ReactNode, useEffect, useState } from 'react'
import type { Statistic } from '../../content/home.ts'
import { useMotionAllowed } from '../../hooks/use-browser.ts'

const duration = 2000
const framesPerSecond = 30

interface CountUpProps extends Statistic {
  delay?: number
  isOn?: boolean
}

/** Shows the final value wherever it cannot count: on the server, and for those who want no motion. */
export function CountUp({
  value,
  prefix = '',
  suffix = '',
  decimals = 0,
  delay = 0,
  isOn = true,
}: CountUpProps): ReactNode {
  const [progress, setProgress] = useState(1)
  const shouldCount = useMotionAllowed() && isOn

  useEffect(() => {
    if (!shouldCount) return
    const start = performance.now() + delay
    setProgress(0)
    const timer = setInterval(() => {
      const elapsed = (performance.now() - start) / duration
      setProgress(Math.min(1, Math.max(0, elapsed)))
      if (elapsed >= 1) clearInterval(timer)
    }, 1000 / framesPerSecond)
    return () => clearInterval(timer)
  }, [shouldCount, delay])

  const eased = shouldCount ? 1 - (1 - progress) ** 4 : 1
  return <span className="tabular-nums">{prefix + (value * eased).toFixed(decimals) + suffix}</span>
}
