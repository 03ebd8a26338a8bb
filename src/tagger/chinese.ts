// Chinese words, parts of speech and names, by jieba. Its dictionary is in simplified characters,
// so each token's key becomes the simplified form; its text and offsets stay as typed.

import type { Tag } from 'jieba-wasm'
import { FIELDS, type Article } from '../text/article.ts'
import type { Token } from '../text/tokens.ts'
import type { EntityTag, TaggedToken } from './labels.ts'
import { splitAnySentences } from './unspaced.ts'

export interface Segmenter {
  tag: (text: string) => Tag[]
  /** Gives one character for each. */
  simplify: (text: string) => string
}

const HAN = /^\p{sc=Han}/u
const NAMES: Record<string, [EntityTag, EntityTag]> = {
  nr: ['B-PER', 'I-PER'],
  nrt: ['B-PER', 'I-PER'],
  nrfg: ['B-PER', 'I-PER'],
  ns: ['B-LOC', 'I-LOC'],
  nt: ['B-ORG', 'I-ORG'],
  nz: ['B-MISC', 'I-MISC'],
}
/** A short word that jieba does not know, and that opens with a common surname. */
const LIKE_A_PERSON =
  /^[王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘蒋蔡余杜叶程苏魏吕丁沈姚卢姜崔钟谭陆汪范廖贾夏韦傅邹孟熊秦邱江尹薛闫雷侯陶贺顾毛郝龚邵钱严赖洪萧柯]\p{sc=Han}{1,2}$/u

let loading: Promise<Segmenter> | undefined

/** Fetches the dictionary, 4 MB, on first use. In a browser it comes from the app's own origin. */
export function loadSegmenter(): Promise<Segmenter> {
  loading ??= importSegmenter().catch((error: unknown) => {
    loading = undefined
    throw error
  })
  return loading
}

async function importSegmenter(): Promise<Segmenter> {
  const [jieba, { Converter }] = await Promise.all([import('jieba-wasm'), import('opencc-js/t2cn')])
  // Only the browser's build has to be started.
  const start: unknown = (jieba as { default?: unknown }).default
  if (typeof start === 'function') await start()
  return { tag: (text) => jieba.tag(text, true), simplify: Converter({ from: 't', to: 'cn' }) }
}

export function tagChinese(segmenter: Segmenter, article: Article): TaggedToken[] {
  const tagged: TaggedToken[] = []
  let sentence = 0
  for (const field of FIELDS) {
    for (const tokens of splitAnySentences(article[field] ?? '')) {
      const keys = simplifiedKeys(segmenter, tokens)
      const forms = tokens.map((token, i) => formFor(token, keys[i]!, tokens[i - 1]))
      const words = segmenter.tag(forms.join(''))
      let [next, wordEnd, offset, pos] = [0, 0, 0, '']
      tokens.forEach(({ text, shape, start, end }, i) => {
        const from = offset + Number(forms[i]![0] === ' ')
        let startsWord = false
        for (; wordEnd <= from; wordEnd += words[next++]!.word.length) {
          startsWord = true
          pos = posOf(words[next]!)
        }
        offset += forms[i]!.length
        const entity = NAMES[pos]?.[startsWord ? 0 : 1] ?? 'O'
        const key = keys[i]!
        tagged.push({ text, key, shape, start, end, field, sentence, startsWord, pos, entity })
      })
      sentence++
    }
  }
  return tagged
}

function simplifiedKeys({ simplify }: Segmenter, tokens: readonly Token[]): string[] {
  const characters = tokens.map(({ key }) => HAN.exec(key)?.[0])
  const simplified = simplify(characters.join(''))[Symbol.iterator]()
  return tokens.map(({ key }, i) => (characters[i] ? simplified.next().value! : key))
}

/** What jieba reads. Its dictionary has A股 and T恤 in capitals. */
function formFor(token: Token, key: string, before: Token | undefined): string {
  if (token.shape === 'symbol') return ','
  if (HAN.test(key)) return key
  return (before && !HAN.test(before.key) ? ' ' : '') + key.toUpperCase()
}

/** jieba tags a word that its dictionary lacks as `x`, like punctuation. */
function posOf({ word, tag }: Tag): string {
  return tag === 'x' && LIKE_A_PERSON.test(word) ? 'nr' : tag
}
