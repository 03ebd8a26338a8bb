// Finds a hash's place in a list. A Map would take longer to fill than an article takes to tag.

import { slotOf } from '../../tagger/table.ts'

export interface HashIndex {
  get(hash: number): number | undefined
}

/** Of equal hashes, the last is found. */
export function indexOf(hashes: ArrayLike<number>): HashIndex {
  // Open addressing. A slot is a hash, then its place counted from 1.
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(4 * hashes.length + 4)))
  for (let place = 0; place < hashes.length; place++) {
    const slot = slotOf(slots, hashes[place]!)
    slots[slot] = hashes[place]!
    slots[slot + 1] = place + 1
  }
  return {
    get(hash) {
      const place = slots[slotOf(slots, hash) + 1]!
      return place > 0 ? place - 1 : undefined
    },
  }
}
