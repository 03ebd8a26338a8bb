// The models key traditional Chinese as simplified, but a newsroom's tags are as it types them.

import { tokenKey } from '../../text/fold.ts'
import { identityOfKeys } from '../../text/phrases.ts'
import { toStory, type Scored, type Story } from '../candidate.ts'

const HAN = /\p{sc=Han}/u

/** The same story and phrases, keyed by the article's own characters. */
export function asTyped(given: Story, ranked: Scored[] = []): { story: Story; ranked: Scored[] } {
  const tokens = given.tokens.map((token) =>
    HAN.test(token.text) ? { ...token, key: tokenKey(token.text) } : token,
  )
  if (tokens.every(({ key }, i) => key === given.tokens[i]!.key)) return { story: given, ranked }
  return {
    story: toStory(given.article, tokens),
    ranked: ranked.map((phrase) => {
      const [first] = phrase.ranges
      const keys = first ? tokens.slice(first.from, first.to).map(({ key }) => key) : phrase.keys
      return { ...phrase, keys, identity: identityOfKeys(keys) }
    }),
  }
}
