// One of a few options, as radio buttons that look like a row of tabs or of chips.

import { useId, type ReactNode } from 'react'

interface Props<T> {
  label: string
  look: 'tabs' | 'chips'
  options: readonly (readonly [value: T, name: string])[]
  value: T | undefined
  onChange: (value: T) => void
}

export function Choice<T>({ label, look, options, value, onChange }: Props<T>): ReactNode {
  const group = useId()
  return (
    <fieldset className={`choice ${look}`} aria-label={label}>
      {options.map(([option, name], i) => (
        <label key={i}>
          <input
            type="radio"
            name={group}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {name}
        </label>
      ))}
    </fieldset>
  )
}
