import type { extracting as english } from '../en/extracting.ts'

export const extracting: typeof english = {
  views: { label: '要解释的内容', method: '标签的依据', headline: '建议标题' },
  graph: {
    heading: '词图',
    intro: '一个词的得分来自三处：与重要的词相邻，主题与全文有差异，以及与标题相关。',
    label: '得分最高的词构成的图，相邻的词以线相连',
    caption: '连线表示相邻。圆点越大，得分越高。',
    parts: ['相邻词', '主题差异', '标题相关'],
    partsLabel: '每个词得分的三个来源',
    partsCaption: '其余得分由所有词平分。',
  },
  clusters: {
    heading: '词簇与句子',
    intro: '一个词的得分取决于词性、所在词簇的大小，以及与切题句子的相似度。',
    clusters: '近义词簇',
    clustersCaption: '粗体为簇中心，数字为该簇在候选词中的占比。',
    sentences: '句子权重',
    heaviest: (shown, total) => `共 ${total} 句，显示权重最高的 ${shown} 句。`,
  },
  frequencies: {
    heading: '常见与少见',
    intro: '一个词的得分，是它在本文的出现次数乘以它在其他文章中的稀有度。短语按所含的词计分。',
    estimated: '这种语言没有其他文章可供统计，因此词越长就算作越稀有。',
    label: '每个词的次数乘以稀有度',
    caption: '横条为得分，数字为次数 × 稀有度。',
  },
  neighbours: {
    heading: '词与相邻词',
    intro: '一个词与越多高分的词相邻，得分就越高。词义和标题都不计在内。',
    label: '每个词的得分及相邻词数',
    caption: '横条为得分，数字为与它相邻的不同词的个数。',
  },
  likeness: {
    heading: '两份名单，一张图',
    intro:
      'KSeL 按词义选出十个词，TF-IDF 按词频选出十个词。随后各词把得分传给与自己相似的词，高频词优先。',
    graphLabel: '入选词构成的图，相似的词以线相连',
    graphCaption: '每个词与最相似的两个词相连。圆点越大，得分越高。',
    label: '每个词的得分及其来源名单',
    caption: '横条为得分，颜色表示该词来自哪份名单。',
    both: '两者',
  },
}
