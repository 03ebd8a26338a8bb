// The parts of an Office file. Their true size is counted as they are unpacked, so that no archive
// can swell beyond its limit.

import { Unzip, UnzipInflate } from 'fflate'
import { FormatError } from './errors.ts'
import { joinBytes, MEGABYTE, MOST_FILE_BYTES, readBytes, type SourceFile } from './source.ts'

export type Parts = Record<string, Uint8Array>

/** Deflate swells at most about a thousandfold, so one step adds at most 16 MB. */
const STEP_BYTES = 16_384
const XML_PART = /\.(?:xml|rels)$/i

/** Hands the `wanted` parts to `parse`, and says plainly why if that fails. */
export async function readOfficeFile<T>(
  file: SourceFile,
  mostBytes: number,
  parse: (parts: Parts) => T | Promise<T>,
  wanted = XML_PART,
): Promise<T> {
  try {
    return await parse(await unpack(file, mostBytes, wanted))
  } catch (cause) {
    if (cause instanceof FormatError) throw cause
    const message = 'The file is damaged, has a password, or is not the format that its name says.'
    throw new FormatError('damaged', message, { cause })
  }
}

async function unpack(file: SourceFile, mostBytes: number, wanted: RegExp): Promise<Parts> {
  const pieces = new Map<string, Uint8Array[]>()
  let total = 0
  function admit(bytes: number): void {
    if (total + bytes <= mostBytes) return
    const message = `The file unpacks to more than the limit of ${mostBytes / MEGABYTE} MB.`
    throw new FormatError('too-large', message)
  }

  const unzip = new Unzip((entry) => {
    if (!wanted.test(entry.name)) return
    admit(entry.originalSize ?? 0)
    const part: Uint8Array[] = []
    pieces.set(entry.name, part)
    entry.ondata = (error, piece) => {
      if (error) throw error
      admit(piece.length)
      total += piece.length
      part.push(piece)
    }
    entry.start()
  })
  unzip.register(UnzipInflate)
  for await (const chunk of readBytes(file, MOST_FILE_BYTES)) {
    for (let at = 0; at < chunk.length; at += STEP_BYTES) {
      unzip.push(chunk.subarray(at, at + STEP_BYTES))
    }
  }
  unzip.push(new Uint8Array(), true)

  const parts: Parts = {}
  for (const [name, part] of pieces) parts[name] = await joinBytes(part.splice(0))
  return parts
}
