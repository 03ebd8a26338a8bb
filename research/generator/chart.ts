// The claims as a chart: each measured gain with its interval, and the paper's figure beside it.

import type { Claim } from './report.ts'

const [LEFT, WIDTH, TOP, ROW] = [470, 400, 50, 26]
const [MEASURED, CLAIMED] = ['#0b6aa2', '#c2571a']

export function chartOf(claims: Claim[]): string {
  const values = claims.flatMap(({ claimed = 0, measured }) => [
    claimed,
    measured.low,
    measured.high,
  ])
  const step = Math.max(...values) - Math.min(...values) > 0.8 ? 0.2 : 0.1
  const [first, last] = [
    Math.floor(Math.min(...values) / step),
    Math.ceil(Math.max(...values) / step),
  ]
  const x = (gain: number): number =>
    Math.round(LEFT + (WIDTH * (gain / step - first)) / (last - first))
  const bottom = TOP + ROW * claims.length

  const ticks = Array.from({ length: last - first + 1 }, (_, i) => (first + i) * step).map(
    (gain) =>
      `<path d="M${x(gain)} ${TOP - ROW / 2}V${bottom}" stroke="${gain === 0 ? '#333' : '#ddd'}"/>` +
      `<text x="${x(gain)}" y="${bottom + 16}" text-anchor="middle">${Math.round(100 * gain)}%</text>`,
  )
  const rows = claims.map(({ label, claimed, measured }, i) => {
    const y = TOP + i * ROW
    return (
      `<text x="${LEFT - 16}" y="${y + 4}" text-anchor="end">${label}</text>` +
      `<path d="M${x(measured.low)} ${y}H${x(measured.high)}" stroke="${MEASURED}" stroke-width="2"/>` +
      `<circle cx="${x(measured.value)}" cy="${y}" r="4" fill="${MEASURED}"/>` +
      (claimed ? `<path d="M${x(claimed)} ${y - 6}l6 6-6 6-6-6z" fill="${CLAIMED}"/>` : '')
    )
  })
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${LEFT + WIDTH + 30} ${bottom + 30}" font-family="sans-serif" font-size="13">`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    `<text x="${LEFT}" y="20"><tspan fill="${MEASURED}">● measured gain, 95% interval</tspan><tspan dx="20" fill="${CLAIMED}">◆ the paper's claim</tspan></text>`,
    ...ticks,
    ...rows,
    '</svg>\n',
  ].join('\n')
}
