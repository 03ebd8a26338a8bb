// The lines that say where, when and by whom a story was filed. They are short and end in no full
// stop, as a headline is and does.

const MONTH = '(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}\\.?'
const DAY = '\\d{1,2}(?:st|nd|rd|th)?'
const DATE = new RegExp(
  [
    '(?:ngày )?\\d{1,2} tháng \\d{1,2}(?:,? (?:năm )?\\d{4})?',
    '(?:ngày )?\\d{1,4}[/.-]\\d{1,2}[/.-]\\d{1,4}',
    '(?:ngày )?\\d{1,2}/\\d{1,2}',
    `\\b(?:${MONTH} ${DAY}|${DAY} ${MONTH})(?:,? \\d{4})?(?![\\p{L}\\d])`,
    '(?:\\d{4}年)?\\d{1,2}月\\d{1,2}日',
  ].join('|'),
  'iu',
)
/** What else stands in a line with a date: a weekday, a time, a label, and the source. */
const BESIDE_DATE = new RegExp(
  [
    '(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|thứ (?:hai|ba|tư|năm|sáu|bảy|\\d)|chủ nhật|(?:星期|周|週).',
    '(?:at |lúc )?\\d{1,2}[:h]\\d\\d(?::\\d\\d)?(?: ?[ap]\\.?m\\.?)?(?: [A-Z]{2,3}T?\\b(?: ?[+-]\\d+)?)?',
    '^(?:published|posted|(?:last )?updated|cập nhật|đăng|[发發][布佈][时時][间間])(?: on)?',
    '(?:[来來]源|作者|[记記]者|[编編][辑輯])[:：].*',
    '[(（][^)）]*[)）]',
  ].join('|'),
  'giu',
)
const NAME = "\\p{Lu}[\\p{L}\\p{M}.'’-]*(?:,? \\p{Lu}[\\p{L}\\p{M}.'’-]*){0,4}"
const PLACE_BEFORE_DATE = new RegExp(`^${NAME} ?[,|–—-]\\s*$`, 'u')
const WITHOUT_DATE = new RegExp(
  [
    // LONDON —, and LONDON (Reuters) - with or without the story's first words
    `^${NAME} ?[–—-]+$`,
    `^(?:${NAME}(?:, ${MONTH} ${DAY})? )?\\(\\p{Lu}[\\p{L}\\p{M} .+]{1,20}\\) ?[–—-]`,
    `^(?:${NAME} )?\\((?:Reuters|AP|AFP|TTXVN|VNA|Xinhua|CNN|Bloomberg)\\)$`,
    `^By ${NAME}(?: and ${NAME})?$`,
    // 新华社北京10月5日电, 本报讯, （中央社记者…电）
    '^[(（【]?[\\p{L}\\d]{0,24}(?:\\d日[\\p{L}]{0,4}?[电電]|[报報网網社][讯訊]|\\d日(?:[讯訊]|消息))(?:$|[\\s(（)）】])',
    '^[(（【〔]?\\p{L}{0,8}[记記]者[\\p{L} 、]{2,12}(?:[／/]\\p{L}{0,6}[报報][道導]|[报報][道導])[)）】〕]?$',
  ].join('|'),
  'u',
)

export function isDateline(given: string): boolean {
  const line = given.normalize()
  if (WITHOUT_DATE.test(line)) return true
  const [before, after] = line.replace(BESIDE_DATE, '').split(DATE)
  if (after === undefined || /[\p{L}\p{N}]/u.test(after)) return false
  return !/[\p{L}\p{N}]/u.test(before!) || PLACE_BEFORE_DATE.test(before!.replace(/,[\s,]+$/, ','))
}
