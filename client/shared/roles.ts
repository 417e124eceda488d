export const roleNames = ['admin', 'editor', 'analyst', 'sales'] as const

export type Role = (typeof roleNames)[number]

export const roles: Record<Role, { label: string; summary: string }> = {
  admin: { label: 'Administrator', summary: 'Does everything, and alone sees subscribers and the audit log.' },
  editor: { label: 'Editor', summary: 'Writes, publishes, sends, approves and corrects. Sees campaigns and totals.' },
  analyst: { label: 'Analyst', summary: 'Writes drafts, tests them to colleagues, and asks for approval.' },
  sales: { label: 'Sales', summary: 'Reads, answers and exports enquiries.' },
}

interface Rule {
  roles: readonly Role[]
  /** No API token has it, whatever its role. */
  needsPerson?: true
}

const rules = {
  /** What the back office asks before it shows any tab. */
  enter: { roles: roleNames },
  /** One's own password, second factor and sessions. */
  own_account: { roles: roleNames, needsPerson: true },
  /** Read, answer and export enquiries. */
  enquiries: { roles: ['admin', 'sales'] },
  /** Write, preview and test drafts of briefings and posts, and ask for approval. */
  draft: { roles: ['admin', 'editor', 'analyst'] },
  /** Publish, send, steer and correct. See every briefing, and campaigns with their totals. */
  send: { roles: ['admin', 'editor'] },
  approve: { roles: ['admin', 'editor'], needsPerson: true },
  /** Subscribers and whatever may name one, settings, the audit log, and any route that declares nothing. */
  administer: { roles: ['admin'] },
  /** Accounts and API tokens. */
  manage_access: { roles: ['admin'], needsPerson: true },
} satisfies Record<string, Rule>

export type Permission = keyof typeof rules

export const permissions: Record<Permission, Rule> = rules

/** The server asks this of every call, and the back office of every tab and control. */
export function may({ role, isToken }: { role: Role; isToken: boolean }, permission: Permission): boolean {
  const { roles, needsPerson } = permissions[permission]
  return roles.includes(role) && !(needsPerson && isToken)
}

export function isRole(name: string): name is Role {
  return Object.hasOwn(roles, name)
}

export function unknownRole(name: unknown): string {
  return `There is no role called ${JSON.stringify(name)}. The roles are admin, editor, analyst and sales.`
}
