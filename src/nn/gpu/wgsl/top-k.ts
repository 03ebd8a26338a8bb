// An exact top-k within one workgroup, with no sort. Each lane offers the best score that it sees, and
// the k-th best offer is a bar that few scores reach. Those few are then gathered and ranked. If there
// are more than the workgroup can hold, the ones it got raise the bar for a retry.

import { MAX_WIDTH } from '../../kernels/select.ts'

/**
 * Needs `fn scoreOf(index: u32) -> f32`. `findBest(count, k)` fills `best` with the k highest
 * positive scores, the lower index first in a tie, and pads it with zeros. Call it once.
 */
export const TOP_K = /* wgsl */ `
  struct Entry { score: f32, index: u32 }
  var<workgroup> best: array<Entry, ${MAX_WIDTH}>;
  var<workgroup> pool: array<Entry, LANES>;
  var<workgroup> arrivals: atomic<u32>;
  var<workgroup> arrived: u32;

  fn beats(a: Entry, b: Entry) -> bool {
    return a.score > b.score || (a.score == b.score && a.index < b.index);
  }

  fn rankPool(size: u32, k: u32) {
    if (lane < k) { best[lane] = Entry(); }
    if (lane == 0u) { atomicStore(&arrivals, 0u); }
    workgroupBarrier();
    let entry = pool[lane];
    if (lane < size && entry.score > 0.0) {
      var rank = 0u;
      for (var other = 0u; other < size; other++) { rank += u32(beats(pool[other], entry)); }
      if (rank < k) { best[rank] = entry; }
    }
    workgroupBarrier();
  }

  fn findBest(count: u32, k: u32) {
    var offer = Entry();
    for (var index = lane; index < count; index += LANES) {
      let score = scoreOf(index);
      if (score > offer.score) { offer = Entry(score, index); }
    }
    pool[lane] = offer;
    rankPool(LANES, k);

    loop {
      let bar = best[k - 1u];
      for (var index = lane; index < count; index += LANES) {
        let entry = Entry(scoreOf(index), index);
        if (entry.score > 0.0 && !beats(bar, entry)) {
          let place = atomicAdd(&arrivals, 1u);
          if (place < LANES) { pool[place] = entry; }
        }
      }
      workgroupBarrier();
      if (lane == 0u) { arrived = atomicLoad(&arrivals); }
      let size = workgroupUniformLoad(&arrived);
      rankPool(min(size, LANES), k);
      if (size <= LANES) { break; }
    }
  }`
