// Word classes that make the next word's class most predictable, found by the exchange algorithm
// (Kneser and Ney, 1993): each word in turn moves to the class where it fits best.

const PASSES = 4

export interface Placement {
  cluster: number
  group: number
}

/** Each word's neighbours on one side, with counts. */
type Neighbours = { words: number[]; counts: number[] }[]

/** Words are numbered from 0, commonest first. Clusters are found first, then groups within each. */
export function clusterWords(
  text: Int32Array,
  wordCount: number,
  clusters: number,
  groups: number,
): Placement[] {
  const [before, after] = neighboursOf(text, wordCount)
  const coarse = exchange(before, after, new Int32Array(wordCount), clusters)
  const fine = exchange(before, after, coarse, groups)
  return Array.from(fine, (found, word) => ({ cluster: coarse[word]!, group: found % groups }))
}

function neighboursOf(text: Int32Array, wordCount: number): [Neighbours, Neighbours] {
  const side = (): Neighbours =>
    Array.from({ length: wordCount }, () => ({ words: [], counts: [] }))
  const [before, after] = [side(), side()]
  const pairs = new Float64Array(text.subarray(1))
    .map((word, i) => text[i]! * wordCount + word)
    .sort()
  for (let from = 0, to = 0; from < pairs.length; from = to) {
    while (pairs[to] === pairs[from]) to++
    const [left, right] = [Math.floor(pairs[from]! / wordCount), pairs[from]! % wordCount]
    if (left === right) continue // it would count on both sides of a move
    before[right]!.words.push(left)
    before[right]!.counts.push(to - from)
    after[left]!.words.push(right)
    after[left]!.counts.push(to - from)
  }
  return [before, after]
}

const SMALL_N_LOG_N = Float64Array.from({ length: 1 << 16 }, (_, n) => n && n * Math.log(n))

function nLogN(n: number): number {
  return n < SMALL_N_LOG_N.length ? SMALL_N_LOG_N[n]! : n * Math.log(n)
}

/** Splits each parent class into `ways` classes. */
function exchange(
  before: Neighbours,
  after: Neighbours,
  parents: Int32Array,
  ways: number,
): Int32Array {
  const size = (parents.reduce((a, b) => Math.max(a, b), 0) + 1) * ways
  const dealt = new Int32Array(size)
  const classes = parents.map((parent) => parent * ways + (dealt[parent]!++ % ways))
  const pairs = new Int32Array(size * size) // [class, next class]
  const totals = new Int32Array(size)
  const frequencies = after.map(({ words, counts }, word) => {
    words.forEach((next, i) => (pairs[classes[word]! * size + classes[next]!]! += counts[i]!))
    const frequency = counts.reduce((a, b) => a + b, 0)
    totals[classes[word]!]! += frequency
    return frequency
  })

  const tally = new Int32Array(size)
  function byClass({ words, counts }: Neighbours[number]): { of: number; count: number }[] {
    const seen: number[] = []
    words.forEach((word, i) => {
      if (tally[classes[word]!] === 0) seen.push(classes[word]!)
      tally[classes[word]!]! += counts[i]!
    })
    return seen.map((of) => {
      const count = tally[of]!
      tally[of] = 0
      return { of, count }
    })
  }

  for (let pass = 0; pass < PASSES; pass++) {
    parents.forEach((parent, word) => {
      const [left, right] = [byClass(before[word]!), byClass(after[word]!)]
      const frequency = frequencies[word]!
      const place = (home: number, sign: number): void => {
        for (const { of, count } of left) pairs[of * size + home]! += sign * count
        for (const { of, count } of right) pairs[home * size + of]! += sign * count
        totals[home]! += sign * frequency
      }
      place(classes[word]!, -1)
      let bestGain = -Infinity
      for (let home = parent * ways; home < (parent + 1) * ways; home++) {
        let gain = -2 * growth(totals[home]!, frequency)
        for (const { of, count } of left) gain += growth(pairs[of * size + home]!, count)
        for (const { of, count } of right) gain += growth(pairs[home * size + of]!, count)
        if (gain > bestGain) [bestGain, classes[word]] = [gain, home]
      }
      place(classes[word]!, 1)
    })
  }
  return classes
}

function growth(count: number, added: number): number {
  return nLogN(count + added) - nLogN(count)
}
