// The lines around an article that are not part of its story: credits, teasers and share buttons.

import type { Article, Span } from './article.ts'
import { fold } from './fold.ts'

/** These need a colon, since a sentence may open with the same words. */
const LABELS =
  'ảnh|ảnh minh hoạ|video|clip|đồ hoạ|nguồn|tác giả|photo|photograph|image|credit|source|related'
const TEASERS = 'xem thêm|đọc thêm|tin liên quan|bài liên quan|read more|read next|see also'
const BUTTONS = 'chia sẻ|share|share on|share this on|follow us on'
const NETWORKS = 'facebook|zalo|twitter|x|linkedin|whatsapp|instagram|email'
const FURNITURE = new RegExp(
  `^[\\s(>*»-]*(?:(?:${LABELS}|${TEASERS}) ?:|(?:${TEASERS}) ?[>»]|(?:${BUTTONS}):?(?:[ ,|]+(?:${NETWORKS}))+\\W*$)`,
  'u',
)
/** "Theo VTV" or "By the sports desk", alone on a line and with no full stop. */
const BYLINE = /^\s*\(?(?:theo|by)(?: [^\s,.]+){1,4}\s*$/u
const LONGEST = 160

/** The span is that of a whole sentence. */
export function isFurniture(article: Article, { field, start, end }: Span): boolean {
  if (field === 'title' || end - start > LONGEST) return false
  const sentence = fold(article[field]!.slice(start, end)).replace(/\s+/g, ' ')
  return FURNITURE.test(sentence) || BYLINE.test(sentence)
}
