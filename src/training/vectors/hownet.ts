// HowNet's senses, and the entries that ASPM adds to it. The paper's authors wrote theirs by hand;
// these come from the company that a word keeps in the corpus, by the rules below.

import { fold } from '../../text/fold.ts'
import { readLines } from '../corpus.ts'

/** For each word its senses, and for each sense its sememes. */
export type HowNet = Map<string, string[][]>

export interface Segmented {
  texts: string[][]
  posOf: Map<string, string>
}

interface Rule {
  sememes: string[]
  /** The parts of speech that it applies to. */
  pos: RegExp
  /** Each is a test of one occurrence, of the word itself or of a neighbour. */
  word?: RegExp
  before?: RegExp
  after?: RegExp
  /** A word is already covered if one of its senses has this sememe. */
  coveredBy: string
}

export const RULES = {
  city: {
    sememes: ['地方', '市', '专'],
    pos: /^n/,
    after: /^[市县州镇]$|^市[委民]/,
    coveredBy: '地方',
  },
  bureau: {
    sememes: ['机构', '政', '管理'],
    pos: /^[nj]/,
    word: /[局部委厅署院会办]$/,
    after: /^(?:发布|表示|消息|获悉|印发|通报|发言人|数据|公布)$/,
    coveredBy: '机构',
  },
  person: {
    sememes: ['人', '专'],
    pos: /^n[rsz]/,
    before: /^(?:记者|总统|总理|主席|首相|部长|外长|主任|书记|发言人|董事长|教授|选手)$/,
    coveredBy: '人',
  },
  company: {
    sememes: ['场所', '商业', '经济', '专'],
    pos: /^(?:n[rstz]|x|eng)/,
    after: /^(?:公司|集团|股份|证券|公告|汽车|科技|涨停|旗下)$/,
    coveredBy: '场所',
  },
} satisfies Record<string, Rule>

/** A rule must hold this often for a word, and for this share of its occurrences. */
const FEWEST_CUES = 5
const LEAST_SHARE = 0.05

export async function readHowNet(path: string): Promise<HowNet> {
  const howNet: HowNet = new Map()
  for await (const line of readLines(path)) {
    const { word, senses } = JSON.parse(line) as { word: string; senses: string[][] }
    const distinct = new Map(senses.map((sememes) => [sememes.toSorted().join(), sememes]))
    distinct.delete('')
    howNet.set(fold(word), [...distinct.values()])
  }
  return howNet
}

/** The words that lack the rule's sense in HowNet although the corpus uses them in it. */
export function wordsLacking(rule: Rule, howNet: HowNet, { texts, posOf }: Segmented): string[] {
  const tallies = new Map<string, { seen: number; cued: number }>()
  for (const [word, pos] of posOf) {
    const isCovered = howNet.get(word)?.some((sense) => sense.includes(rule.coveredBy))
    if (word.length > 1 && rule.pos.test(pos) && (rule.word?.test(word) ?? true) && !isCovered) {
      tallies.set(word, { seen: 0, cued: 0 })
    }
  }
  for (const text of texts) {
    text.forEach((word, i) => {
      const tally = tallies.get(word)
      if (!tally) return
      tally.seen++
      if (rule.before?.test(text[i - 1] ?? '') || rule.after?.test(text[i + 1] ?? '')) tally.cued++
    })
  }
  return [...tallies]
    .filter(([, { seen, cued }]) => cued >= Math.max(FEWEST_CUES, LEAST_SHARE * seen))
    .map(([word]) => word)
}

export function withSense(howNet: HowNet, words: string[], sememes: string[]): HowNet {
  const extended = new Map(howNet)
  for (const word of words) extended.set(word, [...(howNet.get(word) ?? []), sememes])
  return extended
}
