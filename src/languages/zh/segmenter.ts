// Chinese words, parts of speech and names, by jieba. Its dictionary is in simplified characters,
// so each token's key becomes the simplified form; its text and offsets stay as typed.

import { FIELDS, type Article } from '../../text/article.ts'
import type { Token } from '../../text/tokens.ts'
import type { EntityTag, TaggedToken } from '../../tagger/labels.ts'
import { splitAnySentences } from '../../tagger/unspaced.ts'

export interface Segmenter {
  cut: (text: string) => string[]
  posOf: (word: string) => string
  /** Gives one character for each. */
  simplify: (text: string) => string
}

const HAN = /^\p{sc=Han}/u
const NAMES = new Map<string, [EntityTag, EntityTag]>([
  ['nr', ['B-PER', 'I-PER']],
  ['nrt', ['B-PER', 'I-PER']],
  ['nrfg', ['B-PER', 'I-PER']],
  ['ns', ['B-LOC', 'I-LOC']],
  ['nt', ['B-ORG', 'I-ORG']],
  ['nz', ['B-MISC', 'I-MISC']],
])
/** A short word that jieba does not know, and that opens with a common surname. */
const LIKE_A_PERSON =
  /^[王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘蒋蔡余杜叶程苏魏吕丁沈姚卢姜崔钟谭陆汪范廖贾夏韦傅邹孟熊秦邱江尹薛闫雷侯陶贺顾毛郝龚邵钱严赖洪萧柯]\p{sc=Han}{1,2}$/u

const MOST_KNOWN = 100_000

let loading: Promise<Segmenter> | undefined

/** Fetches the dictionary, 4 MB, on first use. In a browser it comes from the app's own origin. */
export function loadSegmenter(): Promise<Segmenter> {
  loading ??= importSegmenter().catch((error: unknown) => {
    loading = undefined
    throw error
  })
  return loading
}

/** Gives one key for each token of `tokenize`. */
export function simplifiedKeys({ simplify }: Segmenter, tokens: readonly Token[]): string[] {
  const han = tokens.filter(({ key }) => HAN.test(key))
  const typed = han.map(({ key }) => String.fromCodePoint(key.codePointAt(0)!)).join('')
  const characters = simplify(typed)[Symbol.iterator]()
  return tokens.map(({ key }) => (HAN.test(key) ? characters.next().value! : key))
}

async function importSegmenter(): Promise<Segmenter> {
  const [jieba, { Converter }] = await Promise.all([import('jieba-wasm'), import('opencc-js/t2cn')])
  // Only the browser's build has to be started.
  const start: unknown = (jieba as { default?: unknown }).default
  if (typeof start === 'function') await start()
  // A word always gets the same tag, and fetching a text's tags costs more than cutting it.
  const known = new Map<string, string>()
  function posOf(word: string): string {
    let pos = known.get(word)
    if (pos === undefined) {
      if (known.size === MOST_KNOWN) known.clear()
      const [first, second] = jieba.tag(word, true)
      // A word that the dictionary lacks is `x`, like punctuation.
      pos = second ? 'x' : first!.tag
      if (pos === 'x' && LIKE_A_PERSON.test(word)) pos = 'nr'
      known.set(word, pos)
    }
    return pos
  }
  return {
    cut: (text) => jieba.cut(text, true),
    posOf,
    simplify: Converter({ from: 't', to: 'cn' }),
  }
}

export function tagChinese(segmenter: Segmenter, article: Article): TaggedToken[] {
  const tagged: TaggedToken[] = []
  let sentence = 0
  for (const field of FIELDS) {
    for (const tokens of splitAnySentences(article[field] ?? '')) {
      for (const { text, key, shape, start, end } of tokens) {
        tagged.push({
          text,
          key,
          shape,
          start,
          end,
          field,
          sentence,
          startsWord: false,
          pos: '',
          entity: 'O',
        })
      }
      sentence++
    }
  }
  const isHan = tagged.map(({ key }) => HAN.test(key))
  simplifiedKeys(segmenter, tagged).forEach((key, i) => (tagged[i]!.key = key))
  labelWords(segmenter, tagged, isHan)
  return tagged
}

function labelWords({ cut, posOf }: Segmenter, tokens: TaggedToken[], isHan: boolean[]): void {
  let text = ''
  const offsets = tokens.map(({ key, shape, sentence }, i) => {
    const isSymbol = shape === 'symbol'
    const before = tokens[i - 1]
    const mayJoin = before?.sentence === sentence && (isHan[i] || isHan[i - 1])
    if (!mayJoin && !isSymbol && before?.shape !== 'symbol') text += ' '
    const offset = text.length
    // jieba's dictionary has A股 and T恤 in capitals.
    text += isHan[i] ? key : isSymbol ? ',' : key.toUpperCase()
    return offset
  })
  const words = cut(text)
  let next = 0
  let wordEnd = 0
  let pos = ''
  let name: [EntityTag, EntityTag] | undefined
  tokens.forEach((token, i) => {
    token.startsWord = wordEnd <= offsets[i]!
    if (token.startsWord) {
      while (wordEnd <= offsets[i]!) wordEnd += words[next++]!.length
      pos = posOf(words[next - 1]!)
      name = NAMES.get(pos)
    }
    token.pos = pos
    if (name) token.entity = name[token.startsWord ? 0 : 1]
  })
}
