// Memory as the operating system counts it, which is the one measure that every system shares.

import { execFileSync } from 'node:child_process'

export function residentMegabytes(pid: number): number {
  const kibibytes = execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })
  return (Number(kibibytes) * 1024) / 1e6
}
