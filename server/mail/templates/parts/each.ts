import { createElement, Fragment, type ReactElement, type ReactNode } from 'react'

/** Renders a list without keys, which mean nothing in markup that is rendered once. */
export function each<Item>(items: readonly Item[], render: (item: Item, index: number) => ReactNode): ReactElement {
  return createElement(
    Fragment,
    null,
    items.map((item, index) => createElement(Fragment, { key: index }, render(item, index))),
  )
}
