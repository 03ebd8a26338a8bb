import type { ReactNode } from 'react'

interface Props {
  heading: string
  intro: string
  children: ReactNode
}

export function Section({ heading, intro, children }: Props): ReactNode {
  return (
    <section>
      <div className="page-heading">
        <h2>{heading}</h2>
        <p>{intro}</p>
      </div>
      {children}
    </section>
  )
}
