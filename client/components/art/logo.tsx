import type { ReactNode } from 'react'
import { company } from '../../content/company.ts'
import { logoMark } from '../../shared/logo.ts'

export function LogoMark(): ReactNode {
  return (
    <g fill="none" strokeWidth={logoMark.strokeWidth}>
      <path d={logoMark.rings} className="stroke-text" />
      <path d={logoMark.key} className="stroke-accent" />
    </g>
  )
}

export function Logo(): ReactNode {
  return (
    <span className="flex items-center gap-2.5 text-[1.375rem] font-semibold tracking-tight text-text">
      <svg viewBox={logoMark.viewBox} className="size-7" aria-hidden="true">
        <LogoMark />
      </svg>
      {company.name}
    </span>
  )
}
