import type { attention as english } from '../en/attention.ts'

export const attention: typeof english = {
  heading: '正文与标题如何呼应',
  open: '查看全文',
  label: '标题与正文之间的注意力图',
  directions: {
    toTitle: {
      name: '正文 → 标题',
      text: '颜色表示正文各部分呼应标题中的哪些词。整列颜色都淡，说明正文几乎没有谈到这个词。',
      key: '关联强度',
    },
    fromTitle: {
      name: '标题 → 正文',
      text: '横条表示标题关注正文的哪些部分。模型写标签时主要依据这些部分。',
    },
  },
  zoom: '缩放',
  story: '全文',
  levels: { passages: '片段', sentences: '句子', words: '词', tokens: '词元' },
  hints: {
    passages: '选择一个片段，查看其中的句子。',
    sentences: '选择一个句子，查看其中的词。',
    words: '选择一个词，查看模型所读的词元。',
    tokens: '词元是模型阅读的最小单位。',
  },
  whole: (count) => `共 ${count} 句`,
  position: {
    passage: (number, total) => `第 ${number} 个片段，共 ${total} 个`,
    sentence: (number, total) => `第 ${number} 句，共 ${total} 句`,
  },
  stop: '。',
  previous: '上一个',
  next: '下一个',
  pooling: {
    passages:
      '每条细线是一个句子，按句中与该标题词关联最强的词着色。横条为片段内所有词元之和，模型本就偏重开头。所引句子含有片段中最受关注的词。',
    sentences: '每格取句中与该标题词关联最强的词，横条为句中所有词元之和。标点和虚词已略去。',
    words: '每格对标题词的各词元求和，再对正文词的各词元取平均。横条为该词各词元之和。',
    tokens: '未作任何合并：这些是模型本身的数值，每行各格之和为 1。',
  },
  ownShare: (share) => `横条合计 100%，其中 ${share} 落在标题自身。`,
  fromTitle: {
    passage: (numbers) => `标题关注第 ${numbers} 句`,
    sentence: (number) => `标题关注第 ${number} 句`,
  },
  noStory: '没有其他文字可供对照。请在编辑台添加正文。',
  caution:
    '注意力只表明模型看了哪里，并不说明标题或标签是对的：醒目的格子可能只是同类的词，例如另一个数字。',
}
