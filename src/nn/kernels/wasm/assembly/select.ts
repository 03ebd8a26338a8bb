// Score-and-select, a beam at a time, into one sorted list of the best choices so far.

import { FLOAT } from './product'
import { softmax } from './softmax'

const END: u32 = 1
/** A choice is three floats: probability, beam and id. */
const CHOICE: u32 = 3 * FLOAT

/** `scores` is scratch space for idCount + 4 floats. */
export function selectNext(
  logits: u32,
  attention: u32,
  copyGate: u32,
  prior: u32,
  ids: u32,
  choices: u32,
  scores: u32,
  beams: u32,
  vocabulary: u32,
  tokens: u32,
  idCount: u32,
  width: u32,
): void {
  const ends = choices + width * CHOICE
  memory.fill(choices, 0, width * CHOICE + beams * FLOAT)

  for (let beam: u32 = 0; beam < beams; beam++) {
    const soFar = load<f32>(prior + beam * FLOAT)
    if (soFar <= 0) continue
    const gate = load<f32>(copyGate + beam * FLOAT)
    memory.fill(scores + vocabulary * FLOAT, 0, (idCount - vocabulary + 4) * FLOAT)
    softmax(scores, logits + beam * vocabulary * FLOAT, vocabulary, soFar * (1 - gate))
    addCopies(scores, attention + beam * tokens * FLOAT, ids, tokens, soFar * gate)
    store<f32>(ends + beam * FLOAT, load<f32>(scores + END * FLOAT))
    memory.fill(scores, 0, (END + 1) * FLOAT)
    offer(choices, width, scores, idCount, beam)
  }
}

function addCopies(scores: u32, attention: u32, ids: u32, tokens: u32, total: f32): void {
  for (let at: u32 = 0; at < tokens * FLOAT; at += FLOAT) {
    const score = scores + load<u32>(ids + at) * FLOAT
    store<f32>(score, load<f32>(score) + total * load<f32>(attention + at))
  }
}

/** Beams and ids come in order and must beat a choice to pass it, which settles ties. */
function offer(choices: u32, width: u32, scores: u32, idCount: u32, beam: u32): void {
  const last = choices + (width - 1) * CHOICE
  for (let first: u32 = 0; first < idCount; first += 4) {
    const four = v128.load(scores + first * FLOAT)
    if (!v128.any_true(f32x4.gt(four, v128.load32_splat(last)))) continue

    for (let id = first; id < first + 4; id++) {
      const score = load<f32>(scores + id * FLOAT)
      if (!(score > load<f32>(last))) continue
      let place = last
      while (place > choices && score > load<f32>(place - CHOICE)) place -= CHOICE
      memory.copy(place + CHOICE, place, last - place)
      store<f32>(place, score)
      store<f32>(place + FLOAT, <f32>beam)
      store<f32>(place + 2 * FLOAT, <f32>id)
    }
  }
}
