// Figures as the docs print them.

import type { Estimate } from './bootstrap.ts'

/** `scale` turns shares into percentages. */
export function withInterval(estimate: Estimate | undefined, scale = 1): string {
  if (!estimate) return '-'
  const [value, low, high] = [estimate.value, estimate.low, estimate.high].map((each) =>
    (scale * each).toFixed(1),
  )
  return `${value} (${low} to ${high})`
}

export function percent(estimate: Estimate | undefined): string {
  return withInterval(estimate, 100)
}

export function markdownTable(header: readonly string[], rows: string[][]): string {
  return [header, header.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n')
}
