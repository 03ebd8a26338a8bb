// The lines around an article that are not part of its story: credits, teasers and share buttons.

import type { PlacedToken, Range } from './phrases.ts'

const LONGEST = 30
const LABELS = [
  'photo(?:graph)?|image|credit|source|related|readmore|readnext|seealso',
  '[aả]nh(?:minhhoạ)?|video|clip|đồhoạ|ngu[oồ]n|tácgiả|xemth[eê]m|đọcthêm|(?:tin|bài)liênquan',
  '(?:图片|文章)?来源|(?:责任)?编辑|责编|作者|摄影|(?:相关|延伸|推荐)(?:阅读|新闻)',
]
/** Each is matched against a sentence's keys, run together without punctuation other than colons. */
const LABELLED = new RegExp(`^(?:${LABELS.join('|')}):`)
const BUTTONS =
  /^(?:chiasẻ|share(?:this)?(?:on)?|followuson|分享到?):?(?:facebook|zalo|twitter|x|linkedin|whatsapp|instagram|email|微信|微博|朋友圈)*$/
/** "Theo VTV" or "By the sports desk": a short line with no full stop. */
const BYLINE = { openings: ['theo', 'by'], longest: 5 }

/** The range is that of a whole sentence. */
export function isFurniture(tokens: readonly PlacedToken[], { from, to }: Range): boolean {
  if (tokens[from]!.field === 'title' || to - from > LONGEST) return false
  const sentence = tokens.slice(from, to)
  const words = sentence.filter(({ key, shape }) => shape !== 'symbol' || key === ':')
  const text = words.map(({ key }) => key).join('')
  const isByline =
    BYLINE.openings.includes(words[0]?.key ?? '') &&
    words.length <= BYLINE.longest &&
    !sentence.some(({ key }) => /^[.,]$/.test(key))
  return isByline || LABELLED.test(text) || BUTTONS.test(text)
}
