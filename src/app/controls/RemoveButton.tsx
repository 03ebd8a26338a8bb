// Removes one item of a list. The next then slides under the pointer, so a double click counts once.

import { X, type LucideIcon } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import { IconButton } from './IconButton.tsx'

interface Props extends ComponentProps<'button'> {
  icon?: LucideIcon
  label: string
}

export function RemoveButton({ icon = X, onClick, ...props }: Props): ReactNode {
  return (
    <IconButton icon={icon} onClick={(event) => event.detail < 2 && onClick?.(event)} {...props} />
  )
}
