// The settings that each peer may choose from. Of equally good ones, the first wins.

import type { PeerName, Settings } from '../peers/peer.ts'
import type { Domain } from './sets.ts'

type Grid = Record<string, Settings[string][]>

export function settingsToTry(peer: PeerName, { language, isGraded }: Domain): Settings[] {
  const grid = peer === 'yake' ? yakeGrid(language) : KEYBERT_GRID
  return combinations({ ...grid, ...(isGraded && FEWER_FOR_GRADED[peer]) })
}

function yakeGrid(language: string): Grid {
  return {
    ...(language === 'vi' && { segmented: [false, true] }),
    n: [1, 2, 3],
    window_size: [1, 2],
    dedup_lim: [0.9, 0.5],
  }
}

const KEYBERT_GRID: Grid = {
  candidates: ['noun phrases', 'nouns', 'noun 1-2-grams'],
  lowercase: [true, false],
  min_count: [1, 2, 3],
  title_seed: [false, true],
  diversity: [0, 0.3, 0.6],
}

const FEWER_FOR_GRADED: Record<PeerName, Grid> = {
  yake: { window_size: [1], dedup_lim: [0.9] },
  keybert: { lowercase: [false], min_count: [2, 3], diversity: [0, 0.3] },
}

function combinations(grid: Grid): Settings[] {
  return Object.entries(grid).reduce<Settings[]>(
    (partial, [name, values]) =>
      partial.flatMap((settings) => values.map((value) => ({ ...settings, [name]: value }))),
    [{}],
  )
}
