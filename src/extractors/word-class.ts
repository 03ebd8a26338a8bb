// The parts of speech that a keyword may have.

/** `unknown` is a content word of a language that has no tagger. */
export type WordClass = 'noun' | 'verb' | 'adjective' | 'adverb' | 'unknown'

/** The VLSP, Penn and jieba tag sets, which share no name. */
const TAGS: Record<WordClass, string> = {
  noun: 'N Np Ny FW NN NNS NNP NNPS n ng nr nrt nrfg ns nt nz vn an j l i eng x',
  verb: 'V Vy VB VBD VBG VBN VBP VBZ v',
  adjective: 'A JJ a b z',
  adverb: 'RB d ad vd',
  unknown: '',
}
const CLASS_OF_TAG = new Map(
  Object.entries(TAGS).flatMap(([name, tags]) =>
    tags.split(' ').map((tag) => [tag, name as WordClass] as const),
  ),
)

export function classOfTag(pos: string): WordClass | undefined {
  return CLASS_OF_TAG.get(pos)
}
