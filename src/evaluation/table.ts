// Figures as the docs print them.

import type { Estimate } from './bootstrap.ts'

export function percent(estimate: Estimate | undefined): string {
  if (!estimate) return ''
  const [value, low, high] = [estimate.value, estimate.low, estimate.high].map((share) =>
    (100 * share).toFixed(1),
  )
  return `${value} (${low} to ${high})`
}

export function markdownTable(header: readonly string[], rows: string[][]): string {
  return [header, header.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n')
}
