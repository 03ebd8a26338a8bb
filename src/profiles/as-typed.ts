// The models key traditional Chinese as simplified and British spelling as American, but a newsroom's
// tags are as it types them, whatever the language.

import { keyed, type Named } from '../story/candidate.ts'
import { readStory, type Story } from '../story/story.ts'
import { formOf, tokenize } from '../text/tokens.ts'

/** The same story and phrases, keyed as `tagIdentity` keys a tag. */
export function asTyped(given: Story, ranked: Named[] = []): { story: Story; ranked: Named[] } {
  const tokens = given.tokens.map((token) => {
    const { key } = token.shape === 'symbol' ? token : formOf(token.text)
    return key.toLowerCase() === token.key.toLowerCase() ? token : { ...token, key }
  })
  const keysOf = (phrase: string): string[] => tokenize(phrase).map(({ key }) => key)
  const story = readStory({ ...given.reader, keysOf }, given.article, tokens)
  return {
    story,
    ranked: ranked.map((phrase) => ({ ...phrase, ...keyed(story, keysOf(phrase.text)) })),
  }
}
