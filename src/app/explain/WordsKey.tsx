// The key to the tagger's labels, with a count and an example of each from the article.

import type { ReactNode } from 'react'
import { textOf } from '../../text/phrases.ts'
import type { Result } from '../analysis/store.ts'
import { wordsOf, type Word } from '../analysis/words.ts'
import { useFormat } from '../i18n/format.ts'
import { useReasons } from '../i18n/reasons.ts'
import { wordClassOf } from './word-classes.ts'

export function WordsKey({ result }: { result: Result }): ReactNode {
  const t = useReasons()
  const format = useFormat()
  const words = wordsOf(result.tokens)

  function table(label: 'pos' | 'entity'): ReactNode {
    const groups = new Map<string, Word[]>()
    for (const word of words.filter(({ entity }) => label === 'entity' || !entity)) {
      if (word[label] && !groups.has(word[label])) groups.set(word[label], [])
      groups.get(word[label])?.push(word)
    }
    if (groups.size === 0) return null
    return (
      <table className="words-key">
        <caption className="subheading">{t.words[label]}</caption>
        <tbody>
          {[...groups]
            .sort(([, a], [, b]) => b.length - a.length)
            .map(([tag, group]) => (
              <tr key={tag}>
                <th scope="row">{tag}</th>
                <td>{t.words.classes[wordClassOf(tag)]}</td>
                <td lang={result.language}>{textOf(result.article, group[0]!)}</td>
                <td>{format.count(group.length)}</td>
              </tr>
            ))}
        </tbody>
      </table>
    )
  }

  return (
    <div className="stack">
      <h2 className="kicker">{t.words.heading}</h2>
      <p className="standfirst">{words.some(({ pos }) => pos) ? t.words.intro : t.words.noModel}</p>
      {table('entity')}
      {table('pos')}
    </div>
  )
}
