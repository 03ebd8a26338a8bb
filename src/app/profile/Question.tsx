import type { ReactNode } from 'react'

export function Question({
  text,
  answers,
}: {
  text: string
  answers: Record<string, () => void>
}): ReactNode {
  return (
    <div className="callout" role="alert">
      <p>{text}</p>
      <div className="row">
        {Object.entries(answers).map(([answer, run]) => (
          <button key={answer} className="button" onClick={run}>
            {answer}
          </button>
        ))}
      </div>
    </div>
  )
}
