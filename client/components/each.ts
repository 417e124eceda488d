import { createElement, Fragment, type ReactElement, type ReactNode } from 'react'

/** Renders a list by position, for text whose parts hold no state and so need no keys. */
export function each<Item>(items: readonly Item[], render: (item: Item, index: number) => ReactNode): ReactElement {
  return createElement(
    Fragment,
    null,
    items.map((item, index) => createElement(Fragment, { key: index }, render(item, index))),
  )
}
