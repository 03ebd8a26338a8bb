// What the network has trained embeddings for: the words that it can write, characters, and tags.

export const UNKNOWN = 0
export const END = 1

/** The gap between two clauses of a headline, which is written like a word. */
export const SPACE = ' '

/** The first place of each list stands for all that it lacks. */
export interface StoredVocabulary {
  written: string[]
  characters: string[]
  posTags: string[]
}

export interface Vocabulary extends StoredVocabulary {
  ids: Record<'written' | 'characters' | 'posTags', ReadonlyMap<string, number>>
}

export function openVocabulary(stored: StoredVocabulary): Vocabulary {
  const numbered = (keys: string[]): Map<string, number> => new Map(keys.map((key, i) => [key, i]))
  const ids = {
    written: numbered(stored.written),
    characters: numbered(stored.characters),
    posTags: numbered(stored.posTags),
  }
  return { ...stored, ids }
}

/** The words that a headline for one text can hold: the written ones, then the text's own. */
export interface Choices {
  /** The id of the word at each place of the text. */
  places: Int32Array
  idOf: (key: string) => number
  keyOf: (id: number) => string
}

export function choicesOf({ written, ids }: Vocabulary, keys: readonly string[]): Choices {
  const own = [...new Set(keys.filter((key) => !ids.written.has(key)))]
  const idOf = (key: string): number =>
    ids.written.get(key) ?? (own.includes(key) ? written.length + own.indexOf(key) : UNKNOWN)
  return {
    places: Int32Array.from(keys, idOf),
    idOf,
    keyOf: (id) => written[id] ?? own[id - written.length]!,
  }
}
