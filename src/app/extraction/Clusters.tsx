// KSeL at work: the clusters of like words, and how near each sentence is to the topic.

import type { CSSProperties, ReactNode } from 'react'
import type { SentenceWeight, WordCluster } from '../../engine/api.ts'
import { textOf } from '../../text/phrases.ts'
import type { Result } from '../analysis/store.ts'
import { hoversOver } from '../desk/focus.ts'
import { useFormat } from '../i18n/format.ts'
import { useReasons } from '../i18n/reasons.ts'
import './extraction.css'

const MOST_CLUSTERS = 6
const MOST_WORDS = 8
const MOST_SENTENCES = 30

interface Props {
  result: Result
  clusters: WordCluster[]
  sentences: SentenceWeight[]
}

export function Clusters({ result, clusters, sentences }: Props): ReactNode {
  const t = useReasons()
  const format = useFormat()
  const heaviest = sentences.toSorted((a, b) => b.weight - a.weight).slice(0, MOST_SENTENCES)
  const peak = heaviest[0]?.weight || 1
  return (
    <>
      <h2 className="kicker">{t.clusters.heading}</h2>
      <p className="standfirst">{t.clusters.intro}</p>
      <h3 className="subheading">{t.clusters.clusters}</h3>
      <ol className="weighted present" aria-label={t.clusters.clusters}>
        {clusters.slice(0, MOST_CLUSTERS).map(({ centre, weight, words }, i) => (
          <li key={i}>
            <p className="cluster" lang={result.language}>
              <b {...hoversOver(centre)}>{centre}</b>
              {words
                .filter(({ text }) => text !== centre)
                .slice(0, MOST_WORDS)
                .map(({ text }, place) => (
                  <span key={place} {...hoversOver(text)}>
                    {text}
                  </span>
                ))}
            </p>
            <Weight share={weight} text={format.percent(weight)} />
          </li>
        ))}
      </ol>
      <p className="hint">{t.clusters.clustersCaption}</p>
      <h3 className="subheading">{t.clusters.sentences}</h3>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- lets the keys scroll the column */}
      <ol className="weighted present" aria-label={t.clusters.sentences} tabIndex={0}>
        {sentences
          .filter((sentence) => heaviest.includes(sentence))
          .map(({ span, speaker, weight }, i) => (
            <li key={i}>
              <p className="sentence" lang={result.language}>
                {speaker && <small>{speaker} </small>}
                {textOf(result.article, span)}
              </p>
              <Weight share={weight / peak} text={format.weight(weight)} />
            </li>
          ))}
      </ol>
      {sentences.length > MOST_SENTENCES && (
        <p className="hint">
          {t.clusters.heaviest(MOST_SENTENCES, format.count(sentences.length))}
        </p>
      )}
    </>
  )
}

function Weight({ share, text }: { share: number; text: string }): ReactNode {
  return (
    <span className="score" style={{ '--score': share } as CSSProperties}>
      {text}
    </span>
  )
}
