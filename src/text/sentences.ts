// Splits text into sentences of tokens. A line break ends a sentence unless the text was
// hard-wrapped, as by a PDF or an e-mail.

import { tokenize, type Token } from './tokens.ts'

const TERMINAL = /^(?:[.!?。]|\.{2,})$/
const CLOSER = /^["')\]]$/
/** Short forms that are followed by a full stop and a name. */
const ABBREVIATIONS = new Set(
  'tp tx ts ths gs pgs bs mr mrs ms dr prof st jr sen rep gov gen vs'.split(' '),
)

export function splitSentences(source: string): Token[][] {
  const tokens = tokenize(source)
  const gaps = tokens.map((token, i) =>
    source.slice(tokens[i - 1]?.end ?? token.start, token.start),
  )
  const lineBreak = isHardWrapped(tokens, gaps) ? /\n[^\n]*\n/ : /[\n\r\u2028\u2029]/
  const sentences: Token[][] = []
  let sentence: Token[] = []
  tokens.forEach((token, i) => {
    const gap = gaps[i]!
    const mayOpen = token.shape !== 'lower' && !(gap === '' && clings(token, tokens[i - 1]))
    if (sentence.length > 0 && mayOpen && (lineBreak.test(gap) || isComplete(sentence))) {
      sentences.push(sentence)
      sentence = []
    }
    sentence.push(token)
  })
  return sentence.length > 0 ? [...sentences, sentence] : sentences
}

/** With no space between. Only a capitalised word then shows that one is missing: not No.1 or Jet.AI. */
function clings({ shape }: Token, before?: Token): boolean {
  return shape === 'symbol' || (before?.text === '.' && shape !== 'capitalised')
}

/** Paragraphs open with a capital; wrapped lines mostly do not. */
function isHardWrapped(tokens: Token[], gaps: string[]): boolean {
  const lineOpeners = tokens.filter((_, i) => gaps[i]!.includes('\n'))
  return lineOpeners.filter(({ shape }) => shape === 'lower').length * 3 > lineOpeners.length
}

function isComplete(sentence: Token[]): boolean {
  const at = sentence.length - (CLOSER.test(sentence.at(-1)!.key) ? 2 : 1)
  const [before, last] = [sentence[at - 1], sentence[at]]
  if (!last || !TERMINAL.test(last.key)) return false
  return last.key !== '.' || !before || !isAbbreviation(before)
}

function isAbbreviation({ key, shape, text }: Token): boolean {
  if (shape === 'lower') return false
  return ABBREVIATIONS.has(key) || /^(?:[A-Z]\.)*[A-Z]$/.test(text)
}
