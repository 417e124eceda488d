import { useEffect, useEffectEvent } from 'react'

export function useEscape(isActive: boolean, onEscape: () => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => event.key === 'Escape' && onEscape())
  useEffect(() => {
    if (!isActive) return
    addEventListener('keydown', onKey)
    return () => removeEventListener('keydown', onKey)
  }, [isActive])
}
