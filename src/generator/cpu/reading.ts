// Encodes an article's windows, end to end. Those that the last long article also had are not
// encoded again, so an edit costs one window.

import * as op from '../../nn/kernels/wasm/matrix-ops.ts'
import { mapWeights } from '../../nn/weights.ts'
import { titleOf } from '../batch.ts'
import type { Window } from '../features.ts'
import { encode, read, toInput, type Encoding, type Input } from './encoder.ts'
import type { Weights } from './weights.ts'

/** At about a kilobyte a token. */
const MOST_REMEMBERED_TOKENS = 32_768

interface Remembered {
  title: Input
  window: Input
  encoding: Encoding<Float32Array>
}

/** The result is made in the current scope. */
export function windowReader(w: Weights): (windows: Window[]) => Encoding {
  const { arena } = w
  let remembered: Remembered[] = []

  return (windows) => {
    const title = toInput(w, titleOf(windows[0]!))
    const q = read(w, w.title, title)
    if (windows.length === 1) return encode(w, toInput(w, windows[0]!), q)

    const earlier = remembered.filter((each) => isSame(each.title, title))
    const parts = windows.map((each): Remembered => {
      const window = toInput(w, each)
      const known = earlier.find((other) => isSame(other.window, window))
      return known ?? { title, window, encoding: encodeAside(window) }
    })
    remembered = parts.filter((_, i) => windows[i]!.to <= MOST_REMEMBERED_TOKENS)
    return mapWeights(parts[0]!.encoding, (first, name) => {
      const columns = first.length / windows[0]!.to
      const whole = arena.reserve(windows.at(-1)!.to, columns)
      const cells = arena.floats(whole)
      parts.forEach(({ encoding }, i) => cells.set(encoding[name], windows[i]!.from * columns))
      return whole
    })

    function encodeAside(window: Input): Encoding<Float32Array> {
      return arena.scope(() => mapWeights(encode(w, window, q), op.read))
    }
  }
}

function isSame(a: Input, b: Input): boolean {
  return (
    isEqual(a.tokenRows, b.tokenRows) &&
    isEqual(a.wordRows, b.wordRows) &&
    isEqual(a.features, b.features)
  )
}

function isEqual(a: ArrayLike<number>, b: ArrayLike<number>): boolean {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false
  return a.length === b.length
}
