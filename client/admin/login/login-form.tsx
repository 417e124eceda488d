import { useMutation, useQuery } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import { company } from '../../content/company.ts'
import { accessRules, type Person, type User } from '../../shared/access.ts'
import { second } from '../../shared/durations.ts'
import { errorText, get, send } from '../kit/api.ts'
import { Button } from '../kit/button.tsx'
import { PasswordField, TextField } from '../kit/fields.tsx'
import { Notice } from '../kit/notice.tsx'
import { enter } from '../shell/session-calls.ts'
import { Doorway } from './doorway.tsx'
import { type Refusal, refusalFor } from './refusal.ts'
import { RefusalNotices } from './refusal-notices.tsx'
import { UnfinishedLogout } from './unfinished-logout.tsx'

/** `expired` is the admin whose session has just ended, if any. */
export function LoginForm({ expired }: { expired: Person | undefined }): ReactNode {
  const [username, setUsername] = useState(expired?.username ?? '')
  const [password, setPassword] = useState('')
  const [code, setCode] = useState('')
  const [showsMissing, setShowsMissing] = useState(false)
  const [refusal, setRefusal] = useState<Refusal | null>(null)

  const token = useQuery({
    queryKey: ['csrf-token'],
    queryFn: () => get<{ csrf_token: string }>('/csrf-token'),
    gcTime: 0,
    refetchInterval: ({ state }) => (state.error ? 3 * second : false),
  })
  const login = useMutation({
    mutationFn: () =>
      send<{ user: User }>('POST', '/admin/login', { username, password, ...(code && { code }), ...token.data }),
    onSuccess: ({ user }) => enter(user),
    onError: (error) => refuse(refusalFor(error)),
  })

  function refuse(next: Refusal): void {
    setRefusal(next)
    setCode('')
    // A right password is sent again with the code.
    if (!next.needsCode) setPassword('')
    void token.refetch()
  }

  function submit(): void {
    const isComplete = username.trim() !== '' && password !== ''
    setShowsMissing(!isComplete)
    if (!isComplete) return
    if (password.length < accessRules.shortestPassword) refuse({ message: 'Invalid credentials' })
    else login.mutate()
  }

  function changeName(typed: string): void {
    setUsername(typed)
    if (!refusal?.isNetworkBarred) setRefusal(null)
  }

  // Only the server knows whether a colleague has lifted a lock, so typing a password again allows another try.
  const isLocked = refusal?.lockedUntil !== undefined && (refusal.isNetworkBarred || password === '')
  const description = expired
    ? 'Your session has ended. Log in again to carry on where you left off.'
    : `The back office is for ${company.name} staff.`
  return (
    <Doorway title="Admin Login" description={description} onSubmit={submit}>
      <UnfinishedLogout />
      {refusal && <RefusalNotices refusal={refusal} onUnlocked={() => setRefusal(null)} />}
      {!refusal && token.error && <Notice tone="danger">{errorText(token.error)}</Notice>}
      <TextField
        label="Username or email"
        name="username"
        autoComplete="username"
        autoCapitalize="none"
        spellCheck={false}
        autoFocus={!expired}
        value={username}
        onChange={({ target }) => changeName(target.value)}
        error={showsMissing && !username.trim() ? 'Username is required' : undefined}
      />
      <PasswordField
        label="Password"
        name="password"
        autoComplete="current-password"
        autoFocus={Boolean(expired)}
        value={password}
        onChange={({ target }) => setPassword(target.value)}
        error={showsMissing && !password ? 'Password is required' : undefined}
      />
      {refusal?.needsCode && (
        <TextField
          label="Authentication code"
          hint="Six digits from your app, or one of your recovery codes."
          name="code"
          autoComplete="one-time-code"
          autoFocus
          value={code}
          onChange={({ target }) => setCode(target.value)}
        />
      )}
      <Button
        type="submit"
        variant="primary"
        className="mt-2"
        busy={login.isPending}
        disabled={!token.data || login.isPending || isLocked}
      >
        {login.isPending ? 'Authenticating...' : 'Login'}
      </Button>
    </Doorway>
  )
}
