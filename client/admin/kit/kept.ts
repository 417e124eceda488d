import { useCallback, useSyncExternalStore } from 'react'
import { session } from './session.ts'
import { withStorage } from './storage.ts'
import { createStore } from './store.ts'

/** What has been read or written so far. It also stands in where the browser refuses storage. */
const values = new Map<string, unknown>()
const changes = createStore(0)

function keyOf(name: string): string {
  return `cipher:${name}:${session.get().admin?.id}`
}

function recall(key: string): unknown {
  if (!values.has(key)) {
    const stored = withStorage('sessionStorage', (storage) => JSON.parse(storage.getItem(key) ?? 'null'))
    values.set(key, stored)
  }
  return values.get(key)
}

/** For code that runs after the render that began it, such as the end of a save. */
export function readKept<Value>(name: string): Value | null {
  return recall(keyOf(name)) as Value | null
}

/** Null forgets it. */
export function keep(name: string, value: unknown): void {
  const key = keyOf(name)
  values.set(key, value)
  withStorage('sessionStorage', (storage) => {
    // First, so that a value too large to store does not leave the previous one to come back after a reload.
    storage.removeItem(key)
    if (value !== null) storage.setItem(key, JSON.stringify(value))
  })
  changes.set(changes.get() + 1)
}

/**
 * State for typed text, which outlasts a closed dialog, a change of tab and a reload. Components that use the same
 * name share it. It belongs to one admin in one browser tab, until the logout.
 */
export function useKept<Value>(name: string): [value: Value | null, set: (value: Value | null) => void] {
  const value = useSyncExternalStore(changes.subscribe, () => readKept<Value>(name))
  return [value, useCallback((next) => keep(name, next), [name])]
}

export function forgetKept(): void {
  values.clear()
  withStorage('sessionStorage', (storage) => storage.clear())
}
