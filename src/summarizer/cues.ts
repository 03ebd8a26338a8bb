// The words with which Chinese news takes back, doubts or narrows a claim. They are matched on the
// folded, simplified text.

/**
 * What a cue bears on. `clause` and `sentence`: the rest of it. `frame`: what its sentence said
 * before it or, if it points back, the sentence before too. `story`: all that came before it.
 */
export type Reach = 'clause' | 'sentence' | 'frame' | 'story'

/**
 * Weightiest first. A `verdict` refutes, acquits or calls off; a `limit` narrows a claim to some
 * people or cases; a `hedge` makes it a guess or one party's word, and `hearsay` nobody's. A `sequel`
 * has no cue: it is whatever follows a bare opening claim.
 */
export const KINDS = [
  'verdict',
  'negation',
  'limit',
  'contrast',
  'condition',
  'hedge',
  'hearsay',
  'sequel',
] as const
export type Kind = (typeof KINDS)[number]

export interface Cue {
  kind: Kind
  reach: Reach
  pattern: RegExp
}

const any = (list: string): string => `(?:${list.trim().split(/\s+/).join('|')})`
/** Up to this many characters, within a clause. */
const gap = (most: number): string => `[^,。;:?!]{0,${most}}?`
const CLAUSE_START = '(?<=^|[,。;:?!"])'
const CLAUSE_END = '(?=$|[,。;:?!"])'
/** Not a mere description, as in 被迫推迟的比赛. */
const PREDICATE = '(?!的\\p{L})'

/** Words that only look like negations. */
const NOT_NEGATION = any(`
  不[断同少仅但过久管论时错足到超低高止光禁朽懈凡幸良法当明正动锈定合安满菲俗力适详舍已二一分]
  未[来成央] 无[人锡线论数限疑比私偿障形损缝机忧尽穷畏奈独情辜意序码糖烟党] 没[收落想]`)
const NEGATION = `(?!${NOT_NEGATION})${any(`
  [并从尚暂均仍还也都既毫绝查]?(?:没有|没能|未能|未曾|未予|不曾|不会|不再|不予|不得|不能|不是|无法|无需|[不未无没])
  并非 绝非 难以 拒绝`)}`
export const IS_NEGATION = new RegExp(`^${NEGATION}$`, 'u')

/** In an opening clause, these are the charge itself. */
const FORGED = `(?<=[\\s,。;:?!][^]*)${any('造谣 传谣 歪曲 夸大 伪造 炒作 捏造 编造 杜撰 诬[告陷]')}`
const REFUTED = any(`
  否认 辟谣 谣言 谣传 讹传 误传 误读 误报 误解 曲解 断章取义 无中生有 空穴来风 假的${CLAUSE_END} 不是真的 不实 失实 不属实 假消息 假新闻 虚假[信消]息 [系是为]假
  ${FORGED} 子虚乌有 纯属 无稽之谈 [毫并]无[根依]据 没有[根依]据 [并绝查]无此 没有?[这此那]回?事 乌龙 虚惊
  驳斥 澄清 报平安 恶搞 摆拍 (?:拼接|合成|剪辑)[而的] 张冠李戴 移花接木 与事实不符 不符合事实 站不住脚`)
const CLEARED = any(`
  无罪 不予?起诉 不构成 [证罪][据证]不足 不成立 洗[清脱刷] 清白 平反 昭雪 改判 撤[案诉] 排除了?${gap(8)}(?:嫌疑|责任)
  与${gap(6)}无关 败诉 撤销${gap(8)}(?:指控|处[罚分]|原判) 另有其人 冤[案枉] 错[案判] 获释 没有${gap(4)}(?:违[规法纪]|过错|责任) 未发现${gap(6)}(?:违[规法纪]|问题)`)
const PLAN = any('计划 方案 项目 安排 交易 决定 申请 协议 规划 政策 比赛 活动 演出 议案 法案 提案')
const CALLED_OFF = any(`
  取消 终止 中止 暂停 暂缓 叫停 喊[停卡] 撤[回销] 收回 放弃 搁置 推迟 延[期后迟至] 顺延 押后 改[期到为在] 停办 撤档 下马 停[建摆]
  否决 驳回 退回 废止 作废 砍掉 解除 冻结 暂不`)
const FAILED = any(`
  告吹 作罢 泡汤 落空 搁浅 流产 夭折 生变 跳票 黄了 破局 破灭 无果 未果 遭拒 被[拒否] 无缘 失之交臂 功亏一篑
  擦肩而过 [未没]有?通过 失败告终 胎死腹中 不了了之 打了?水漂 化为泡影 遥遥无期 名落孙山 束之高阁 成空 未遂`)
const FELL_SHORT = any(
  '[未没]能 不予 未[获被予] 不被 不符合 不达标 屈居 [惜憾][败负] 止步 出局 落[选榜败]',
)
/** After these, a negation is the answer to the story. */
const ANSWERED = '(?<=(?:回应|声明|求证|核[实查]|经查|查明|证实|了解到|调查后)[^。]{0,24})'
const SAYING = any(`
  消息 说法 传[闻言] 流言 [帖贴][子文] 语音 截图 报道 讯息 爆料 指控 举报 猜测 推测 预测 预估 判断 看法 观点
  设想 期盼 期待 愿望 心愿 假设 情景 宣传 说辞 结论 推算 估算 估计 主张 担忧`)
const MEDIUM = any('视频 影片 图片 照片 文章 通知 信息 短信 录音 内容 话题 公告')
const SPREADS = any('流传 热传 疯传 传[开遍] 刷屏 转[发载] 热搜 发酵')
const THIS = any('这[一则条段个种项样些份篇]* 此 该 上述')
const IF = any('如果 若(?!干) 倘若 假如 假设 一旦 只要 除非')
/** After a plan: as it first stood, or in the sentence before. */
const AHEAD =
  '(?<=原[定订计][^。]{0,40}|(?:将|拟|定于|计划|[日月]起|下[周月]|明[天年]|本周)[^。]{0,60}。[^。如若]{0,60})'

export const IN_FACT = /(?:其实|实际上|事实上|实为|实则)/u

export const CUES: Cue[] = (
  [
    ['negation', 'clause', NEGATION],
    [
      'hedge',
      'clause',
      '可能 或[许将与可成会已因有] 或(?=[涉达超迎]) 也许 恐[将怕] [有可]望 疑似 涉嫌 被[控指疑曝诉] 遭[控指爆] 拟 考虑 有意 险些 差点 [企试]图',
    ],
    [
      'hedge',
      'sentence',
      '预[计估测] 估计 推测 怀疑 [声宣自]称 指控 举报称 投诉称 认为 (?:知情|消息)人士 所谓 盼能 希望',
    ],
    [
      'hearsay',
      'sentence',
      `网传 [盛疯据]传 传[闻言] 流传 有${gap(8)}(?:称|说|指|报[道导]|爆料|消息) (?:[帖贴][子文]|网[友民])${gap(4)}[称说] (?:周刊|[外港台]媒)[报称指] 爆料
       一度[认以传] 都在[说传] 原[定订计本拟] 本[想来] 曾(?:承诺|计划|宣布) 此前${gap(6)}(?:报道|预报|称)`,
    ],
    [
      'hearsay',
      'frame',
      `的${SAYING} 的${MEDIUM}(?=${gap(16)}${SPREADS}) 的(?:方案|安排|计划|交易)(?=[,在已被遭]) ${THIS}${gap(3)}${SAYING}
       ${THIS}${gap(3)}${MEDIUM}(?=${gap(16)}${SPREADS}) (?:如此|这样|这么)(?:[声宣]?称|告诉|报[道导]|[写说]道?|[认以]为|预测|表示|投诉|指控)
       ${CLAUSE_START}(?:这|曾|本)?是${gap(24)}(?:${SAYING}|盼) ${SPREADS}${CLAUSE_END}
       \\?(?<=^[^。何么吗呢哪怎谁啥几否少]*)`,
    ],
    // The first sentence names its source last.
    [
      'hedge',
      'frame',
      `(?<=^[^。"]*,[^,。]*)${any('[说称] 预[言测计] 反映 透露 写道 表示 认为 断言 主张 刊[出登] 披露 爆料 指出')}(?=。)`,
    ],
    ['condition', 'sentence', `${IF}(?<=${CLAUSE_START}${gap(6)}${IF})`],
    // A condition that closes its sentence bears on what came before it.
    ['limit', 'frame', `(?<=,)${IF}(?=[^,。]*。)`],
    ['limit', 'clause', '部分(?=\\p{L}{2}) 个别 少数(?!民族|股) 仅限 \\d+周?岁[及]?以[上下]'],
    [
      'limit',
      'frame',
      `前提是 条件是 [只仅](?:适用|限|针对|面向|统计|计算|出现|发生|涉及|包括|覆盖|是|对|在|有) [说指算]的(?:其实|只)?是 (?:对象|范围)[为是] 特指
       ${CLAUSE_START}(?:不过|但)?[这那][只仅]?[是指](?=${gap(24)}的(?:数[字据]|处境|情[况形]|结果|水平|价格|成绩|待遇|表现|[涨跌增降]幅|比例))`,
    ],
    [
      'limit',
      'story',
      `(?:它|${THIS})${gap(6)}[只仅](?:适用|限|针对|面向|统计|计算|出现|涉及|包括|覆盖|是|对|来自|反映)`,
    ],
    ['contrast', 'frame', `${CLAUSE_START}(?:但是?|然而|不过|可惜|可是|岂料|不料|谁知|没想到) 却`],
    ['contrast', 'story', `${FELL_SHORT} ${NEGATION}${ANSWERED}`],
    ['verdict', 'story', CLAUSE_START + IN_FACT.source],
    ['verdict', 'story', `${any(`${REFUTED} ${CLEARED} ${FAILED}`)}${PREDICATE}`],
    [
      'verdict',
      'story',
      `${PLAN}${gap(8)}${CALLED_OFF} ${CALLED_OFF}${gap(10)}(?:${PLAN}|实施|执行|发行|上市|举[行办])`,
    ],
    [
      'verdict',
      'story',
      `(?:宣布|决定|同意|被迫|已被)${gap(2)}${CALLED_OFF}${PREDICATE} ${CALLED_OFF}${AHEAD} (?:一切|运[营行]|经营|通行)正常`,
    ],
  ] satisfies [Kind, Reach, string][]
).map(([kind, reach, list]) => ({ kind, reach, pattern: new RegExp(any(list), 'gu') }))

const DOUBT =
  '[?或疑恐拟传称曝料估]|可能|[有可]望|预[计测期报]|认为|考虑|消息|[被遭][控指诉爆]|涉|指控|举报|人士'

/** What a headline may say in place of the text's own cue. */
export const CARRIERS: Record<Kind, RegExp | undefined> = {
  negation: new RegExp(`${NEGATION}|否认|辟谣|拒|零`, 'u'),
  hedge: new RegExp(`${DOUBT}|计划`, 'u'),
  hearsay: new RegExp(`${DOUBT}|原[定订]|希望|${REFUTED}|${CLEARED}|${FAILED}`, 'u'),
  condition: /[?若如或]|一旦|只要|除非|可能/u,
  limit: undefined,
  contrast: undefined,
  sequel: undefined,
  verdict: new RegExp(`${REFUTED}|${CLEARED}|${FAILED}`, 'u'),
}

/** A refutation or an acquittal counts even from beyond the opening. */
export const FAR_REACHING = new RegExp(`${REFUTED}|${CLEARED}`, 'u')
/** A claim that says it is only a charge, a plan or a guess needs no question mark. */
export const ALLEGED = /[?拟]|可能|[有可]望|原[定订本]|涉嫌|指控|举报|申请|[被遭][控指诉爆]/u
/** A hedge that can stand before the claim with no subject of its own. */
export const FORECAST = /^(?:预[计估测]|估计)$/u
/** A frame that says whose word the claim is, where others only say that it is going round. */
export const ATTRIBUTION = /[预推猜]测|预估|[估推]算|估计|主张|[声宣]称|指控|认为|观点|看法|写道/u
/** Where a sentence that opens with "but" comes to its point. */
export const TURN = new RegExp(`${NEGATION}|[只仅]|${FELL_SHORT}|${FAILED}|${CALLED_OFF}`, 'u')
/** A clause that only leads up to the next. */
export const LEAD_IN = /^.{0,4}$|(?:表示|[称说看中后时]|认为|承认|指出|强调|显示|发现|预计|时候)$/u
/** A sentence that reports a fact has a date, a speaker, a market figure or an official occasion. */
export const REPORTED = new RegExp(
  any(`
    \\d日(?!起|[开举]|上[映市线]) 20\\d\\d年 当[天日] 今[天日]\\( 近[期年] 连日来 [年月]以来 上半年 截至 [网报]消息 公告[称,] (?:表示|称), 印发
    \\d\\.\\d[\\d%] [收开早尾]盘 盘[中面前后] [涨跌]幅 震荡 [美港a]股 股市 板块 概念 指数 收[涨跌] [同环]比 会[见谈] 总书记 举行.{0,8}发布会 各地 我国`),
  'u',
)
/** Weaker signs: it opens on its source or time, tells of what is under way, or is an open question. */
export const MATTER_OF_FACT = new RegExp(
  any(`
    ^[^,]*(?:显示|指出|强调|获悉)[,:] 日前 近日 ^今[天日] 目前 眼下 当前
    持续 正式 加[快速紧] 陆续 不断 推[动进] 发展 创新 工作(?!人员|室) 多[地国] (?:何|什么|怎|哪).*\\?`),
  'u',
)
/** The start of a sentence that adds to the one before. */
export const CONTINUES =
  /^(?:其中|与?此?同时|此外|据悉|据介绍|近年来|目前|眼下|图为|本[轮届]|截至|消息面)/u
/** A sentence that checks or answers the one before. */
export const CHECKS =
  /回应|答复|[再二终]审|经查|核[实查]|查明|求证|更正|原来|真相|通报.*[^联关体]系/u
/** Firm enough to be the answer to a bare claim. */
export const DENIES = new RegExp(`[并从均毫绝查][未无非没]|从来没|拒绝|${CALLED_OFF}`, 'u')
/** These may be the claim itself, so a headline carries a verdict only with the verdict's own. */
export const CALLS_OFF = new RegExp(CALLED_OFF, 'u')
