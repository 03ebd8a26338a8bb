// Messages and the progress line. Both go to standard error, so that the output stays clean.

const CLEAR_LINE = '\r\x1b[K'
const REDRAW_MS = 200

/** On one line and without control characters, which a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\s]+/gu, ' ').trim()
}

export function warn(message: string): void {
  clearProgress()
  process.stderr.write(`keylens: ${printable(message)}\n`)
}

/** Returns a function to call after each article, with the share of the input read so far. */
export function startProgress(label = ''): (share: number) => void {
  const start = performance.now()
  let drawn = start
  let count = 0
  return (share) => {
    count++
    const now = performance.now()
    if (!process.stderr.isTTY || now - drawn < REDRAW_MS) return
    drawn = now
    process.stderr.write(CLEAR_LINE + label + describeProgress(count, (now - start) / 1000, share))
  }
}

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE)
}

export function describeProgress(count: number, seconds: number, share: number): string {
  const done = `${count.toLocaleString('en')} done, ${(count / seconds).toFixed(1)} a second`
  // A pipe has no known length, and a workbook is read whole before its first row is tagged.
  if (!(share > 0 && share < 1)) return done
  const left = (seconds * (1 - share)) / share
  const time = left < 90 ? `${Math.ceil(left)} s` : `${Math.round(left / 60)} min`
  return `${done}, ${Math.floor(share * 100)}%, ${time} left`
}
