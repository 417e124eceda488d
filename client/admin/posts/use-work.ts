import { useRef, useState } from 'react'
import { useNavigate } from 'react-router'
import { blankPost, fieldsOf } from '../../shared/admin/post-rules.ts'
import type { EditablePost, PostFields } from '../../shared/admin/posts.ts'
import { forgetWork, keepWork, recallWork, type Work } from './unsaved.ts'

export interface Desk extends Work {
  /** As the server last had it. Null until the first save. */
  saved: EditablePost | null
  isUnsaved: boolean
  change(changes: Partial<PostFields>): void
  /** Takes the server's answer to a save of `sent`. */
  settle(post: EditablePost, sent: PostFields): void
  /** Goes on from this version of the post, with what was typed or without it. */
  restart(post: EditablePost | null, typed: 'keep' | 'discard'): void
}

function workOn(post: EditablePost | null): Work {
  return { fields: fieldsOf(post ?? blankPost), revision: post?.revision ?? 0 }
}

function differs(fields: PostFields, post: EditablePost | null): boolean {
  return JSON.stringify(fieldsOf(fields)) !== JSON.stringify(workOn(post).fields)
}

/** The post being edited. Every change is in the browser's storage before it is on the screen. */
export function useWork(name: string, opened: EditablePost | null): Desk {
  const navigate = useNavigate()
  const [state, setState] = useState(() => ({ work: recallWork(name) ?? workOn(opened), saved: opened }))
  // A save or an upload ends some time after the render that began it.
  const latest = useRef(state)
  const nameOf = (post: EditablePost | null): string => (post ? String(post.id) : name)

  function store(work: Work, saved: EditablePost | null): void {
    const before = nameOf(latest.current.saved)
    forgetWork(before)
    if (differs(work.fields, saved)) keepWork(nameOf(saved), work)
    latest.current = { work, saved }
    setState(latest.current)
    const isStillOpen = new URLSearchParams(location.search).get('open') === before
    if (isStillOpen && nameOf(saved) !== before) {
      void navigate(`?open=${nameOf(saved)}`, { replace: true, state: { openedAs: name } })
    }
  }

  return {
    ...state.work,
    saved: state.saved,
    isUnsaved: differs(state.work.fields, state.saved),
    change(changes) {
      const { work, saved } = latest.current
      store({ ...work, fields: { ...work.fields, ...changes } }, saved)
    },
    settle(post, sent) {
      const typedSince = Object.entries(latest.current.work.fields).filter(
        ([field, value]) => value !== sent[field as keyof PostFields],
      )
      store({ fields: { ...fieldsOf(post), ...Object.fromEntries(typedSince) }, revision: post.revision }, post)
    },
    restart(post, typed) {
      store({ ...workOn(post), ...(typed === 'keep' && { fields: latest.current.work.fields }) }, post)
    },
  }
}
