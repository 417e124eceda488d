import { type RefObject, useEffect, useState } from 'react'
import { useMotionAllowed, useTabVisible } from './use-browser.ts'
import { useInView } from './use-in-view.ts'

interface RotationOptions {
  count: number
  interval?: number
  isPaused?: boolean
}

/** Steps through `count` items, but only while someone can see the element and wants motion. */
export function useRotation(ref: RefObject<Element | null>, options: RotationOptions): number {
  const { count, interval = 3500, isPaused = false } = options
  const [index, setIndex] = useState(0)
  const conditions = [useInView(ref).isInView, useTabVisible(), useMotionAllowed(), !isPaused]
  const isRunning = conditions.every(Boolean)

  useEffect(() => {
    if (!isRunning) return
    const timer = setInterval(() => setIndex((index) => (index + 1) % count), interval)
    return () => clearInterval(timer)
  }, [isRunning, count, interval])
  return index
}
