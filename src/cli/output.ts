// Standard output, for every command. Writing to a file, Node's own stream takes no notice when a
// filling disk accepts only part of a write, and the run would end as if all had been saved.

import { fstatSync, writeFileSync } from 'node:fs'
import { Writable } from 'node:stream'

const STANDARD_OUTPUT = 1

export const output: Writable = fstatSync(STANDARD_OUTPUT).isFile() ? checkedFile() : process.stdout

function checkedFile(): Writable {
  return new Writable({
    write(chunk: Buffer, _, done) {
      try {
        writeFileSync(STANDARD_OUTPUT, chunk)
        done()
      } catch (cause) {
        done(new Error(`The output is cut short: ${(cause as Error).message}.`, { cause }))
      }
    },
  })
}

export function jsonLine(value: object): string {
  return `${JSON.stringify(value)}\n`
}
