// An exact top-k within one workgroup, with no sort. Each invocation offers the best score that it
// sees, and the k-th best offer is a bar that few scores reach. Those few are then gathered and
// ranked. If there are more than the workgroup can hold, the ones it got raise the bar for a retry.

import { MAX_WIDTH } from '../select.ts'
import { MAX_WORKGROUP } from './shader.ts'

/**
 * Needs `fn scoreOf(index: i32) -> f32`. `findBest(count, k)` fills `best` with the k highest
 * positive scores, the lower index first in a tie, and pads it with zeros.
 */
export const TOP_K = /* wgsl */ `
  const LANES = ${MAX_WORKGROUP};
  struct Entry { score: f32, index: i32 }
  var<workgroup> best: array<Entry, ${MAX_WIDTH}>;
  var<workgroup> pool: array<Entry, LANES>;
  var<workgroup> arrivals: atomic<i32>;
  var<workgroup> arrived: i32;

  fn beats(a: Entry, b: Entry) -> bool {
    return a.score > b.score || (a.score == b.score && a.index < b.index);
  }

  fn rankPool(size: i32, k: i32) {
    let lane = i32(localIndex);
    if (lane < k) { best[lane] = Entry(); }
    if (lane == 0) { atomicStore(&arrivals, 0); }
    workgroupBarrier();
    let entry = pool[lane];
    if (lane < size && entry.score > 0.0) {
      var rank = 0;
      for (var other = 0; other < size; other++) { rank += i32(beats(pool[other], entry)); }
      if (rank < k) { best[rank] = entry; }
    }
    workgroupBarrier();
  }

  fn findBest(count: i32, k: i32) {
    var offer = Entry();
    for (var index = i32(localIndex); index < count; index += LANES) {
      let score = scoreOf(index);
      if (score > offer.score) { offer = Entry(score, index); }
    }
    pool[localIndex] = offer;
    rankPool(LANES, k);

    loop {
      let bar = best[k - 1];
      for (var index = i32(localIndex); index < count; index += LANES) {
        let entry = Entry(scoreOf(index), index);
        if (entry.score > 0.0 && !beats(bar, entry)) {
          let place = atomicAdd(&arrivals, 1);
          if (place < LANES) { pool[place] = entry; }
        }
      }
      workgroupBarrier();
      if (localIndex == 0u) { arrived = atomicLoad(&arrivals); }
      let size = workgroupUniformLoad(&arrived);
      rankPool(min(size, LANES), k);
      if (size <= LANES) { break; }
    }
  }`
