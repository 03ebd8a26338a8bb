// Chinese, simplified or traditional. A token is a character, and jieba joins characters into words.

import { wordClasses, type PackedLanguage, type Sample } from '../language.ts'

const HAN = /\p{sc=Han}/gu
const KANA_OR_HANGUL = /[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu

export const chinese: PackedLanguage = {
  code: 'zh',
  parts: ['generator', 'ranker', 'extractors', 'summarizer'],
  usesJieba: true,
  recognise,
  stem: String,
  space: '',
  // jieba's tag set.
  wordClasses: wordClasses({
    noun: 'n ng nr nrt nrfg ns nt nz vn an j l i eng x',
    verb: 'v',
    adjective: 'a b z',
    adverb: 'd ad vd',
  }),
  stopWords: `我们 你们 他们 她们 自己 大家 这个 那个 这些 那些 这样 那样 这种 什么 怎么 就是 还是 但是
    因为 所以 如果 虽然 而且 或者 以及 已经 可以 可能 没有 不是 不会 应该 需要 进行 表示 认为
    觉得 知道 看到 现在 目前 今天 昨天 近日 日前 今年 去年 时候 一个 一些 一下 非常 其实 实际上
    记者 报道 报导 编辑 来源 本报 本报讯 本报记者 通讯员 主持人 观众 谢谢 东西 事情 方面 情况
    问题 包括 成为 是否 有关 相关 这是 那是 是不是 有没有 真的 记得 似乎 好像 当然 然后
    很多 一种 一样 那么 这么 为什么 刚才 先生 女士 节目`,
  honorifics: `总统, 副总统, 总理, 首相, 主席, 国家主席, 总书记, 部长, 外长, 国务卿, 院长, 市长, 县长, 议员,
    立委, 董事长, 总裁, 首席执行官, 教授, 院士, 教练, 导演, 演员, 歌手, 记者`,
  furniture: {
    labels: '(?:图片|文章)?来源|(?:责任)?编辑|责编|作者|摄影|(?:相关|延伸|推荐)(?:阅读|新闻)',
    buttons: '分享到?',
    bylines: [],
    credits:
      /^[^,。(]{2,12}\d+月\d+日(?:电|讯|消息)|\([^()]{0,12}(?:记者|通讯员|编辑|译者)[^()]{2,30}\)|^(?:本报)?记者[^,。]{2,12}报[道导]/gu,
  },
}

/** Chinese news is full of Latin names, each of which outweighs a character in letters alone. */
function recognise({ text, words }: Sample): 'yes' | undefined {
  const han = text.match(HAN)?.length ?? 0
  return han >= words.length && han > 10 * (text.match(KANA_OR_HANGUL)?.length ?? 0)
    ? 'yes'
    : undefined
}
