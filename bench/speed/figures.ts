// Statistics of timings, and how they are printed.

import { markdownTable } from '../../src/evaluation/table.ts'

export function timesOf(runs: { ms: number }[]): number[] {
  return runs.map(({ ms }) => ms)
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2
}

/** By nearest rank, so that of fewer than 20 values it is the largest. */
export function p95(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(0.95 * values.length) - 1]!
}

export function medianAndP95(values: number[]): string {
  return `${figure(median(values))} (${figure(p95(values))})`
}

/** How many times faster `ours` is: the median over the inputs that both ran. */
export function speedUp(ours: number[], theirs: number[]): string {
  return `${figure(median(theirs.slice(0, ours.length).map((ms, i) => ms / ours[i]!)))}×`
}

/** Whole from 10 up, and to two significant digits below. */
export function figure(value: number): string {
  const digits =
    Math.abs(value) < 10 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 0 }
  return value.toLocaleString('en', digits)
}

export function printTable(title: string, header: string[], rows: string[][], note = ''): void {
  console.log(`### ${title}\n\n${markdownTable(header, rows)}\n${note && `\n${note}\n`}`)
}
