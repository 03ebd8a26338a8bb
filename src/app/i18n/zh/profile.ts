import type { profile as english } from '../en/profile.ts'

export const profile: typeof english = {
  known: '本社标签',
  new: '新',
  unlisted: '不在词表中，因此不会导出',
  search: (count) => `在 ${count} 项中搜索`,
  notSaved: '编辑部配置的更改尚未保存：浏览器存储被禁用或已满。关闭标签页前请先导出配置。',
  notOpened: '无法打开已保存的编辑部配置，因此未启用。',
  notices: {
    'empty-vocabulary':
      '配置要求只推荐词表中的标签，但词表是空的。在加入标签之前，所有标签都会推荐。',
    'none-listed': '配置只推荐词表中的标签，而本文没有其中任何一个。',
    'other-pack':
      '此配置是用另一版本的模型学习的。标签和规则仍然生效；重新学习稿库可获得最佳排序。',
  },
  archive: {
    heading: '学习本社标签',
    intro: '拖入已标注的文章，Keylens 会在本机学习你们的标签、写法和使用习惯。',
    choose: '将稿库文件拖到这里，或点击选择',
    chooseAnother: '再添加一个稿库',
    hint: '表格需要有“标题”“正文”“标签”等列。可以从几百篇近期文章开始。',
    stages: {
      opening: '正在打开文件',
      reading: '第 1 步（共 2 步）：读取本社标签',
      tagging: '第 2 步（共 2 步）：与 Keylens 的标签对照',
    },
    learned: (tags, articles, language) => `从 ${articles} 篇${language}文章中学到 ${tags} 个标签`,
    scores: { before: '学习前', after: '学习后' },
    trial: (articles) =>
      `前五个标签与编辑所选标签的吻合度（F1@5，满分 100），共 ${articles} 篇。每篇文章评分时都不在学习数据之内。`,
    noGain: '调整排序没有带来提升，因此排序保持不变。本社写法仍然生效。',
    leftOut: (count) => `有 ${count} 篇因没有标签、语言不同、篇幅过长或已经学过而未采用。`,
    list: '已学习的稿库',
    unnamed: '以前的稿库',
    added: (count, examples) => `新增 ${count} 个标签（${examples}）`,
    tooSmall: '文章太少，无法评估。标签和写法仍然生效。',
    otherPack: '学习时用的是另一版本的模型。标签仍然生效；再次拖入同一稿库可获得最佳排序。',
    confirmRemove: '从此稿库学到的内容将被删除。规则和其他稿库保持不变。',
  },
  duplicates: {
    heading: '可能重复的标签',
    intro: '每一对可能指同一事物。点击要保留的标签，另一个就成为它的别名。',
    keep: (tag, alias) => `保留“${tag}”，别名为“${alias}”`,
    more: (count) => `显示更多（还有 ${count} 对）`,
  },
  vocabulary: {
    heading: '受控词表',
    intro:
      '写法固定的标签。每行一个，别名写在“=”之后。如需随标签返回 CMS 中的编号，请加上“[id: 42]”。',
    label: '要加入词表的标签',
    example: '世界卫生组织 = 世卫组织，WHO',
    add: '加入词表',
    listedOnly: '只推荐词表中的标签',
  },
  blocklist: {
    heading: '屏蔽列表',
    intro: '永不推荐的标签，别名也不例外。用逗号或换行分隔；含逗号的标签请加英文双引号。',
    label: '要屏蔽的标签',
    example: '最新消息',
    add: '屏蔽',
  },
  file: {
    heading: '分享配置',
    intro: '一个文件包含以上全部内容和您在编辑台的取舍，不含文章正文，也可用于命令行。',
    mayBeCleared: '此浏览器可能清除存储，配置也会随之丢失。请导出一份副本。',
    export: '导出配置',
    import: '导入配置',
    remove: '移除配置',
    decided: (count) => `已记录您对 ${count} 个标签的取舍。`,
    confirmReplace: '此文件将替换本机的配置。如仍需要现有配置，请先导出。',
    confirmRemove: '此操作无法撤销。如仍需要，请先导出配置。',
    unreadable:
      '已保存的配置已损坏，或来自更新版本的 Keylens。它会原样保留；在您删除它之前，任何更改都不会保存。',
    replace: '替换',
    discard: '删除',
    keep: '保留',
    download: '下载',
  },
}
