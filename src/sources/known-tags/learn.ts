// Learns the known tags from an archive, in two passes: its tags alone, then its articles.

import { isWellFormed, withoutClosingQuote } from '../../story/candidate.ts'
import { typeOfRanges } from '../../story/entities.ts'
import { spellPresent } from '../../story/spelling.ts'
import { isWholeWords, showsCase, type Story } from '../../story/story.ts'
import { KEYPHRASE_TYPES, type KeyphraseType } from '../../text/standard.ts'
import { addTo, winner } from '../../text/tally.ts'
import { tokenize } from '../../text/tokens.ts'
import { indexOf } from './hash-index.ts'
import { COUNTS, findTag, spotTags, type Counts, type KnownTagTables } from './known-tags.ts'
import { linkTerms, type Digest } from './links.ts'
import { countTerms, hashOf } from './terms.ts'

export interface Lesson {
  story: Story
  tags: string[]
}

export type Identify = (tag: string) => string

/** A tag's number must fit 16 bits, and so must its counts. */
const MOST = 2 ** 16 - 1

type Votes<Choice> = Map<Choice, number>

/** The usual spelling of each tag that at least `fewest` articles have, the most frequent first. */
export function chooseTags(
  tagLists: Iterable<string[]>,
  fewest: number,
  identify: Identify,
): string[] {
  const tags = new Map<number, { articles: number; spellings: Votes<string> }>()
  for (const list of tagLists) {
    for (const [hash, spelling] of new Map(list.map((tag) => [hashOf(identify(tag)), tag]))) {
      const tag = tags.get(hash) ?? { articles: 0, spellings: new Map() }
      tag.articles++
      // Some outlets lower-case every tag, so capitals are the better evidence.
      addTo(
        tag.spellings,
        spelling.normalize().replace(/\s+/g, ' ').trim(),
        /\p{Lu}/u.test(spelling) ? 3 : 1,
      )
      tags.set(hash, tag)
    }
  }
  return [...tags.values()]
    .filter(({ articles }) => articles >= fewest)
    .sort((a, b) => b.articles - a.articles)
    .map(({ spellings }) => winner(spellings)!)
    .filter((spelling) =>
      isWellFormed(withoutClosingQuote(tokenize(spelling).map(({ key }) => key))),
    )
    .slice(0, MOST)
}

export interface Learner {
  /** One for each lesson so far. */
  digests: readonly Digest[]
  learn(lesson: Lesson): void
  /** The tables of all lessons or, to test on the others, of those that `includes` picks by number. */
  finish(includes?: (lesson: number) => boolean): KnownTagTables
}

export function startLearning(spellings: string[], identify: Identify): Learner {
  const identities = spellings.map(identify)
  const tagHashes = Int32Array.from(identities, (identity) => hashOf(identity))
  const tagIndex = indexOf(tagHashes)
  const seen = spellings.map(() => ({
    types: new Map() as Votes<KeyphraseType>,
    cases: new Map() as Votes<string>,
  }))
  /** `cells` are the counts that the article adds one to. */
  const digests: (Digest & { cells: Int32Array })[] = []

  function learn({ story, tags: given }: Lesson): void {
    const cells: number[] = []
    const count = (tag: number, name: keyof Counts): void => {
      cells.push(tag * COUNTS.length + COUNTS.indexOf(name))
    }
    const tags = [...new Set(given.flatMap((tag) => findTag({ tagIndex }, identify(tag)) ?? []))]
    const spotted = spotTags(tagIndex, story)
    const isInOpening = (tag: number): boolean => story.tokens[spotted.get(tag)!]!.field !== 'body'
    for (const tag of spotted.keys()) count(tag, isInOpening(tag) ? 'opening' : 'body')
    for (const tag of tags) {
      if (!spotted.has(tag)) count(tag, 'taggedAbsent')
      else count(tag, isInOpening(tag) ? 'taggedOpening' : 'taggedBody')
      const telling = story
        .find(identities[tag]!)
        .filter((range) => showsCase(story, range) && isWholeWords(story, range))
      if (telling.length === 0) continue
      addTo(seen[tag]!.types, typeOfRanges(story.tokens, telling))
      addTo(seen[tag]!.cases, spellPresent(story, telling))
    }
    const terms = countTerms(story.tokens)
    digests.push({
      tags,
      terms: Int32Array.from(terms.keys()),
      counts: Uint16Array.from(terms.values()),
      cells: Int32Array.from(cells),
    })
  }

  function finish(includes: (lesson: number) => boolean = () => true): KnownTagTables {
    const included = digests.filter((_, lesson) => includes(lesson))
    const counts = new Uint16Array(spellings.length * COUNTS.length)
    for (const { cells } of included)
      for (const cell of cells) counts[cell] = Math.min(counts[cell]! + 1, MOST)
    return {
      spellings: spellings.map((spelling, tag) => withCapitals(spelling, winner(seen[tag]!.cases))),
      tagHashes,
      types: Uint8Array.from(seen, ({ types }) =>
        KEYPHRASE_TYPES.indexOf(winner(types) ?? 'topic'),
      ),
      counts,
      ...linkTerms(included, spellings.length),
    }
  }
  return { digests, learn, finish }
}

/** Outlets lower-case their tags or capitalise them all. Running text shows the true case. */
function withCapitals(spelling: string, inText: string | undefined): string {
  return inText?.toLowerCase() === spelling.toLowerCase() ? inText : spelling
}
