// The leads are made up. Each draft is the false headline that a network is tempted to write.

import { expect, test } from 'vitest'
import { loadSegmenter, tagChinese } from '../languages/zh/segmenter.ts'
import { chooseFaithful } from './faithful.ts'
import { leadOf, openingOf } from './opening.ts'
import { findQualifiers } from './qualifiers.ts'

const segmenter = await loadSegmenter()

function headlineOf(body, ...drafts) {
  const tokens = tagChinese(segmenter, { body })
  const words = leadOf(tokens)
  const written = drafts.map((text, i) => {
    const keys = leadOf(tagChinese(segmenter, { body: text })).map(({ key }) => key)
    return { keys, text, probability: 1 / (1 + 4 * i) }
  })
  const { pieces } = chooseFaithful(written, words, findQualifiers(words, openingOf(tokens).length))
  return pieces.map(({ key }) => key).join('')
}

test.each([
  [
    'a denial',
    '有媒体报道，这家工厂年底关闭。厂方今天否认。',
    '这家工厂年底关闭',
    '这家工厂年底关闭?厂方今天否认',
  ],
  [
    'a rumour',
    '水库大坝出现裂缝。经核查，该消息系谣言。',
    '水库大坝出现裂缝',
    '水库大坝出现裂缝?该消息系谣言',
  ],
  [
    'an acquittal',
    '会计师侵占公款六百万元一案昨天宣判，法院宣告她无罪。',
    '会计师侵占公款',
    '会计师侵占公款?法院宣告她无罪',
  ],
  [
    'a cancellation',
    '音乐节本周六开幕。主办方今天通知，活动取消。',
    '音乐节本周六开幕',
    '音乐节本周六开幕?活动取消',
  ],
  ['a negation', '记者昨天获悉，新药没有通过审批。', '新药通过审批', '新药没有通过审批'],
  [
    'a hedge',
    '记者昨天获悉，这家公司可能出售全部股份。',
    '公司出售全部股份',
    '公司可能出售全部股份',
  ],
  [
    'a forecast',
    '研究机构昨天预计，明年房价下跌两成。',
    '明年房价下跌两成',
    '预计明年房价下跌两成',
  ],
  [
    'a source named last',
    '煤矿瞒报死亡事故，家属向记者反映。',
    '煤矿瞒报死亡事故',
    '煤矿瞒报死亡事故,家属向记者反映',
  ],
  [
    'a condition',
    '如果谈判破裂，码头工人将罢工。',
    '码头工人将罢工',
    '如果谈判破裂,码头工人将罢工',
  ],
  [
    'a limit',
    '公交车明天起免费乘坐，但仅限中小学生。',
    '公交车免费乘坐',
    '公交车免费乘坐,但仅限中小学生',
  ],
  [
    'a condition that comes last',
    '记者昨天获悉，这家公司将被摘牌，除非月底补交年报。',
    '这家公司将被摘牌',
    '这家公司将被摘牌,除非月底补交年报',
  ],
  ['a near miss', '记者昨天获悉，两艘渡轮险些相撞。', '两艘渡轮相撞', '两艘渡轮险些相撞'],
  [
    'a firm denial in plain words',
    '新区建设摩天大楼。规划局从未收到申请。',
    '新区建设摩天大楼',
    '新区建设摩天大楼?规划局从未收到申请',
  ],
  [
    'the answer to a charge, with no question mark,',
    '会计师被控侵占公款。法院宣告她无罪。',
    '会计师被控侵占公款',
    '会计师被控侵占公款,法院宣告她无罪',
  ],
])('keeps %s with its claim', (_, lead, draft, headline) => {
  expect(headlineOf(lead, draft)).toBe(headline)
})

test.each([
  ['a bare claim', '地铁五号线年内动工。这条线路已被移出规划。', '地铁五号线年内动工'],
  [
    'a name that looks like an "if"',
    '歌手林若溪移居海外。她昨天出示了户口簿。',
    '歌手林若溪移居海外',
  ],
  ['a charge of forgery', '店主伪造发票。税务局向他道了歉。', '店主伪造发票'],
  ['hearsay', '两名登山者遇难的消息见诸报端。两人都还活着。', '两名登山者遇难'],
  ['a report that is checked', '3日晚，码头有人落水。经核实，那是一个充气玩偶。', '码头有人落水'],
])('offers none for %s with a sequel that it cannot weigh', (_, lead, draft) => {
  expect(headlineOf(lead, draft)).toBe('')
})

test('finds a denial that stands past the opening', () => {
  const lead = `记者昨天获悉，钢厂年底裁员三千人。${'当地街道十分热闹，商店照旧营业。'.repeat(16)}钢厂随后辟谣。`
  expect(headlineOf(lead, '钢厂年底裁员三千人')).toBe('钢厂年底裁员三千人?钢厂随后辟谣')
})

test('passes over a draft that negates what the text does not', () => {
  const lead = '记者昨天获悉，图书馆周末开放，但不提供餐饮。'
  expect(headlineOf(lead, '图书馆周末不开放', '图书馆周末开放,不提供餐饮')).toBe(
    '图书馆周末开放,不提供餐饮',
  )
})

test.each([
  ['记者昨天获悉，无人机产量不断增长，未来三年还要扩产。', '无人机产量增长'],
  ['5月3日，地铁新线正式开通。新线不经过老城区。', '地铁新线正式开通'],
  ['地铁新线开通。其中八座车站设在地下。', '地铁新线开通'],
  ['5月3日，渡轮恢复运营。船上增设了座椅，但不卖饮料。', '渡轮恢复运营'],
])('leaves a plain report alone: %s', (lead, draft) => {
  expect(headlineOf(lead, draft)).toBe(draft)
})
