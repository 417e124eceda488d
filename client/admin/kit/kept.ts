import { useEffect, useState } from 'react'
import { session } from './session.ts'
import { withStorage } from './storage.ts'

/** State that outlasts a change of tab and a reload. It belongs to one admin in one browser tab, until the logout. */
export function useKept<Value>(name: string): [value: Value | null, set: (value: Value | null) => void] {
  const key = `cipher:${name}:${session.get().admin?.id}`
  const [value, setValue] = useState<Value | null>(() =>
    withStorage('sessionStorage', (storage) => JSON.parse(storage.getItem(key) ?? 'null')),
  )
  useEffect(() => {
    withStorage('sessionStorage', (storage) => {
      // First, so that a value too large to keep does not leave its forerunner to come back.
      storage.removeItem(key)
      if (value !== null) storage.setItem(key, JSON.stringify(value))
    })
  }, [key, value])
  return [value, setValue]
}

export function forgetKept(): void {
  withStorage('sessionStorage', (storage) => storage.clear())
}
