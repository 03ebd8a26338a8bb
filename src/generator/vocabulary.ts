// The tokens and many-token words that have an embedding. The decoder can write the first
// `spellings.length` of them; any other token it can only copy.

export const UNKNOWN = 0
export const END = 1

export interface Vocabulary {
  /** Token keys; a word is its tokens' keys joined by spaces. */
  keys: string[]
  /** The usual spelling of each token that the decoder can write. */
  spellings: string[]
  ids: ReadonlyMap<string, number>
}

export function createVocabulary(keys: string[], spellings: string[]): Vocabulary {
  return { keys, spellings, ids: new Map(keys.map((key, id) => [key, id])) }
}

/** Numbers one article's keys. Those that the vocabulary lacks get ids past its end. */
export function articleIds({ keys, ids }: Vocabulary): (key: string) => number {
  const own = new Map<string, number>()
  return (key) => {
    const id = ids.get(key) ?? own.get(key) ?? keys.length + own.size
    if (id >= keys.length) own.set(key, id)
    return id
  }
}
