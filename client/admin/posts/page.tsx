import { useQuery } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import { useLocation } from 'react-router'
import { ApiError } from '../kit/api.ts'
import { useOpened } from '../kit/opened.ts'
import { Loaded } from '../kit/states.tsx'
import { fetchPost } from './calls.ts'
import { Editor } from './editor.tsx'
import { PostList } from './post-list.tsx'
import { isNewName, recallWork } from './unsaved.ts'

export function PostsTab(): ReactNode {
  const [name] = useOpened()
  // A new post's address changes at its first save, and its editor must stay as it is.
  const { state } = useLocation()
  return name ? <OpenPost key={state?.openedAs ?? name} name={name} /> : <PostList />
}

function OpenPost(props: { name: string }): ReactNode {
  const [name] = useState(props.name)
  const query = useQuery({
    queryKey: ['post', name],
    async queryFn() {
      if (isNewName(name)) return null
      return fetchPost(name).catch((error: unknown) => {
        // Work on a post that someone has deleted goes on as a new post.
        if (error instanceof ApiError && error.status === 404 && recallWork(name)) return null
        throw error
      })
    },
    gcTime: 0,
    staleTime: 'static',
  })
  return (
    <Loaded query={query} what="the post">
      {(post) => <Editor name={name} opened={post} />}
    </Loaded>
  )
}
