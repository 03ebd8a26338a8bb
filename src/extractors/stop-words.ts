// The words of a language that are never a keyword.

import * as stopword from 'stopword'
import { tokenKey, withoutAccents } from '../text/fold.ts'

/** What the library's short lists lack: function words, and the words that frame a news report. */
const ADDITIONS: Record<string, string> = {
  en: `its she not no will says say told just one two last first year years when why so than
    may us off down against during without across among around until whether however though yet
    even every several ago according mr mrs ms dr people time day week month thing things lot
    dont doesnt didnt cant wont isnt im ive were theyre youre hers whose whom own again back
    monday tuesday wednesday thursday friday saturday sunday today yesterday photo photograph
    read share getty images advertisement`,
  vi: `trong một người ông bà anh chị em tôi họ ta chúng mình này ấy kia đây nào sao ai về đến tới
    còn hay hoặc tuy nhiên hơn nhất khá vài hai ba năm tháng ngày giờ lần khoảng gần ngoài giữa
    biết nói làm thấy đi ở bằng nhằm khiến ảnh xem thêm hôm nay hiện`,
  zh: `我们 你们 他们 她们 自己 大家 这个 那个 这些 那些 这样 那样 这种 什么 怎么 就是 还是 但是
    因为 所以 如果 虽然 而且 或者 以及 已经 可以 可能 没有 不是 不会 应该 需要 进行 表示 认为
    觉得 知道 看到 现在 目前 今天 昨天 近日 日前 今年 去年 时候 一个 一些 一下 非常 其实 实际上
    记者 报道 报导 编辑 来源 本报 本报讯 本报记者 通讯员 主持人 观众 谢谢 东西 事情 方面 情况
    问题 包括 成为 是否 有关 相关 这是 那是 是不是 有没有 真的 记得 似乎 好像 当然 然后
    很多 一种 一样 那么 这么 为什么 刚才 先生 女士 节目`,
}

/** Without accents these are common content syllables too: vâng and vàng, năm and nam. */
const AMBIGUOUS = new Set('vang nam hai ho noi tai dieu tu do bang chi'.split(' '))

const lists = new Map(
  Object.entries(stopword)
    .filter(([name]) => /^[a-z]{3}$/.test(name))
    .map(([name, words]) => [Intl.getCanonicalLocales(name)[0]!, words as string[]]),
)
const known = new Map<string, ReadonlySet<string>>()

/** As token keys joined without spaces. `isBare` is for Vietnamese typed without its accents. */
export function stopWords(language: string, isBare: boolean): ReadonlySet<string> {
  const name = `${language} ${isBare}`
  if (!known.has(name)) {
    const words = [...(lists.get(language) ?? []), ...(ADDITIONS[language]?.split(/\s+/) ?? [])]
    const spelled = isBare
      ? words.map(withoutAccents).filter((word) => !AMBIGUOUS.has(word))
      : words
    known.set(name, new Set(spelled.map((word) => word.split(' ').map(tokenKey).join(''))))
  }
  return known.get(name)!
}
