import { type ReactNode, useState } from 'react'
import { isRole, type Role, roleNames, roles } from '../../shared/roles.ts'
import { Select } from '../kit/fields.tsx'

export function RoleField({ initial }: { initial: Role }): ReactNode {
  const [role, setRole] = useState(initial)
  return (
    <Select
      label="Role"
      name="role"
      hint={roles[role].summary}
      value={role}
      onChange={({ target }) => isRole(target.value) && setRole(target.value)}
    >
      {roleNames.map((name) => (
        <option key={name} value={name}>
          {roles[name].label}
        </option>
      ))}
    </Select>
  )
}
