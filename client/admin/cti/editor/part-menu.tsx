import { Ellipsis, type LucideIcon } from 'lucide-react'
import { DropdownMenu as Menu } from 'radix-ui'
import { type ReactNode, useRef, useState } from 'react'
import { IconButton } from '../../kit/button.tsx'

export interface Action {
  label: string
  icon: LucideIcon
  run(): void
}

/** A briefing has hundreds of these, so the menu itself exists only while it is open. */
export function PartMenu({ label, actions }: { label: string; actions: Action[] }): ReactNode {
  const [isOpen, setOpen] = useState(false)
  const button = useRef<HTMLButtonElement>(null)
  const chosen = useRef<Action>(null)

  /** Once the menu has let go of the focus, which most actions move. */
  function finish(event: Event): void {
    event.preventDefault()
    button.current?.focus({ preventScroll: true })
    chosen.current?.run()
    chosen.current = null
  }

  return (
    <div className="absolute top-0 right-0">
      <IconButton
        ref={button}
        icon={Ellipsis}
        label={label}
        aria-haspopup="menu"
        aria-expanded={isOpen}
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <Menu.Root open modal={false} onOpenChange={setOpen}>
          <Menu.Trigger asChild>
            <span aria-hidden className="absolute inset-0" />
          </Menu.Trigger>
          <Menu.Content
            align="end"
            aria-label={label}
            aria-labelledby={undefined}
            collisionPadding={8}
            onCloseAutoFocus={finish}
            className="panel z-30 max-h-(--radix-dropdown-menu-content-available-height) max-w-72 overflow-y-auto p-1 shadow-xl shadow-ink"
          >
            {actions.map((action) => (
              <Menu.Item
                key={action.label}
                onSelect={() => {
                  chosen.current = action
                }}
                className="flex min-h-10 cursor-pointer items-center gap-2.5 rounded-md pr-4 pl-2.5 outline-none data-highlighted:bg-line/60 sm:min-h-8"
              >
                <action.icon size={16} className="flex-none text-muted" />
                <span className="truncate">{action.label}</span>
              </Menu.Item>
            ))}
          </Menu.Content>
        </Menu.Root>
      )}
    </div>
  )
}
