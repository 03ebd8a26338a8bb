import type { extracting as english } from '../en/extracting.ts'

export const extracting: typeof english = {
  views: { label: '要解释的内容', method: '标签的依据', headline: '建议标题' },
  relatedness: {
    intro: '网络先读标题，再评定文中每个词与标题的相关度。以下是最相关的词。',
    label: '与标题的相关度，用以代替注意力',
    caption: '指向一个词，即可在文中找到它。',
    lens: '每个词与标题的相关度。',
  },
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
  headline: {
    heading: '建议标题',
    writing: '正在拟标题…',
    none: '无法根据这段文字拟出标题。',
    withheld: (clause) => `标题若略去“${clause}”可能造成误导，因此不提供建议。`,
    use: '用作标题',
    how: '查看生成过程',
    intro: '根据文章开头写成。每个词或从原文复制，或由模型的词表生成。请对照原文核实。',
    words: '建议标题中的词',
    senses: '多义词',
    sensesIntro: '模型选定的义项排在最前，以知网（HowNet）的义原表示。',
    allSenses: (count) => `显示全部 ${count} 个`,
  },
}
