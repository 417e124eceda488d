import { useEffect } from 'react'

/** Has the browser ask before a reload, or before its tab is closed. */
export function useAskBeforeUnload(hasSomethingToLose: boolean): void {
  useEffect(() => {
    if (!hasSomethingToLose) return
    const ask = (event: Event): void => event.preventDefault()
    addEventListener('beforeunload', ask)
    return () => removeEventListener('beforeunload', ask)
  }, [hasSomethingToLose])
}
