// A button that opens a list of actions. The browser's popover handles focus, Escape and clicks outside.

import { ChevronDown } from 'lucide-react'
import { useId, type ReactNode } from 'react'

export interface Action {
  name: string
  lang?: string
  run: () => void
}

interface Props {
  label: string
  actions: readonly Action[]
  disabled?: boolean
}

export function Menu({ label, actions, disabled }: Props): ReactNode {
  const id = useId()
  return (
    <>
      <button className="button" popoverTarget={id} disabled={disabled}>
        {label}
        <ChevronDown aria-hidden />
      </button>
      <div id={id} className="menu" popover="auto">
        {actions.map(({ name, lang, run }) => (
          <button
            key={name}
            lang={lang}
            popoverTarget={id}
            popoverTargetAction="hide"
            onClick={run}
          >
            {name}
          </button>
        ))}
      </div>
    </>
  )
}
