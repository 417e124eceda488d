import { type RefObject, useEffect, useState } from 'react'

interface Sighting {
  isInView: boolean
  wasSeen: boolean
  /** It began out of sight, and has since been scrolled to. */
  hasEntered: boolean
}

export function useInView(ref: RefObject<Element | null>): Sighting {
  const [sighting, setSighting] = useState({ isInView: false, wasSeen: false, hasEntered: false })
  useEffect(() => {
    let beganInView: boolean | undefined
    const observer = new IntersectionObserver((entries) => {
      const isInView = entries.at(-1)?.isIntersecting ?? false
      beganInView ??= isInView
      setSighting((before) => {
        const wasSeen = before.wasSeen || isInView
        return { isInView, wasSeen, hasEntered: wasSeen && !beganInView }
      })
    })
    if (ref.current) observer.observe(ref.current)
    return () => observer.disconnect()
  }, [ref])
  return sighting
}
