import { type RefObject, useEffect, useState } from 'react'

interface Sighting {
  isInView: boolean
  wasSeen: boolean
}

export function useInView(ref: RefObject<Element | null>): Sighting {
  const [sighting, setSighting] = useState({ isInView: false, wasSeen: false })
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      const isInView = entries.at(-1)?.isIntersecting ?? false
      setSighting(({ wasSeen }) => ({ isInView, wasSeen: wasSeen || isInView }))
    })
    if (ref.current) observer.observe(ref.current)
    return () => observer.disconnect()
  }, [ref])
  return sighting
}
