// The XML parts of an Office file. They are unpacked here, where their true size is counted as it
// grows, and handed on as an archive without compression that cannot swell any further.

import { Unzip, UnzipInflate, zipSync } from 'fflate'
import { FormatError } from '../errors.ts'
import { MEGABYTE, MOST_FILE_BYTES, readBytes, type SourceFile } from '../source.ts'

export type Parts = Record<string, Uint8Array>

/** Deflate swells at most about a thousandfold, so one step adds at most 16 MB. */
const STEP_BYTES = 16_384

/** Reads an Office file with a library's `parse`, and says plainly why if that fails. */
export async function readOfficeFile<T>(
  file: SourceFile,
  mostBytes: number,
  parse: (archive: ArrayBuffer, parts: Parts) => Promise<T>,
): Promise<T> {
  try {
    const parts = await readXmlParts(file, mostBytes)
    return await parse(zipSync(parts, { level: 0 }).buffer as ArrayBuffer, parts)
  } catch (cause) {
    if (cause instanceof FormatError) throw cause
    const message = 'The file is damaged, has a password, or is not the format that its name says.'
    throw new FormatError('damaged', message, { cause })
  }
}

async function readXmlParts(file: SourceFile, mostBytes: number): Promise<Parts> {
  const pieces = new Map<string, Uint8Array<ArrayBuffer>[]>()
  let total = 0
  function admit(bytes: number): void {
    if (total + bytes <= mostBytes) return
    const message = `The file unpacks to more than the limit of ${mostBytes / MEGABYTE} MB.`
    throw new FormatError('too-large', message)
  }

  const unzip = new Unzip((entry) => {
    if (!/\.(?:xml|rels)$/i.test(entry.name)) return
    admit(entry.originalSize ?? 0)
    const part: Uint8Array<ArrayBuffer>[] = []
    pieces.set(entry.name, part)
    entry.ondata = (error, piece) => {
      if (error) throw error
      admit(piece.length)
      total += piece.length
      part.push(piece as Uint8Array<ArrayBuffer>)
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
  for (const [name, part] of pieces)
    parts[name] = new Uint8Array(await new Blob(part).arrayBuffer())
  return parts
}
