import { describe, expect, it } from 'vitest'
import type { PackLanguage } from '../languages/index.ts'
import { storyOf } from '../story/fixtures/reading.ts'
import { mentionsOfName } from './forms.ts'
import { pairUp } from './pairing.ts'
import { isUnsupported, termsOf } from './terms.ts'

function unsupportedFigures(language: PackLanguage, title: string, body: string) {
  const terms = termsOf(pairUp(storyOf(language, body, title)))
  return terms.filter(isUnsupported).map(({ start, end }) => title.slice(start, end))
}

function hasName(language: PackLanguage, name: string, body: string) {
  const pairing = pairUp(storyOf(language, body, name))
  return mentionsOfName(pairing, pairing.headline).length > 0
}

describe('figures', () => {
  it.each([
    ['en', 'Port wins $2.5bn contract', 'The contract is worth 2,480 million dollars.'],
    ['en', 'Club pays £5m for striker', 'The fee was £5 million.'],
    ['en', 'Runner falls in 400m final', 'She fell in the final of the 400 metres.'],
    ['en', '25 boats lost', 'The storm sank twenty-five boats.'],
    ['en', 'Three hurt in crash', 'Police said 3 people were hurt.'],
    ['en', '205 jobs go', 'Two hundred and five jobs will go.'],
    ['en', 'Over 300 homes flooded', 'The river flooded 342 homes.'],
    ['en', 'Nearly 1,000 march', 'Police counted 960 marchers.'],
    ['en', 'Rents rise 7%', 'Rents rose by 6.8 per cent.'],
    ['en', 'Swimmer crosses 16km strait', 'The strait is 10 miles wide.'],
    ['en', 'Strike to last 48 hours', 'The strike will last two days.'],
    ['en', 'Baker, 91, retires', 'The 91-year-old baker has retired.'],
    ['en', 'Fraud of ₹1.4 crore', 'He lost Rs 1,40,00,000 in all.'],
    ['en', 'Rents rise 21%', 'Rents rose 21 per cent, and wages 4%.'],
    ['en', 'Driest May in 12 years', 'May 2024 was the driest since 2012.'],
    ['en', 'Harbour notes 48 | Ferry returns to the island at last', 'The ferry is back.'],
    ['vi', 'Nuôi 3 con ăn học', 'Chị nuôi 3 đứa con, và có 2 con bò.'],
    ['vi', 'Cầu mới tốn 1.500 tỷ đồng', 'Tổng vốn của cây cầu là 1,5 nghìn tỉ đồng.'],
    ['vi', 'Phạt tới 40 triệu đồng', 'Mức phạt từ 40 đến 60 triệu đồng.'],
    ['vi', 'Cứu 25 ngư dân', 'Tàu đã cứu hai mươi lăm ngư dân.'],
    ['vi', 'Vé giá 2,5 triệu', 'Mỗi vé có giá hai triệu rưỡi.'],
    ['vi', 'Thu giữ 2 tấn đường', 'Số đường bị thu giữ nặng 2.000 kg.'],
    ['vi', 'Cấm đường từ tháng 8', 'Lệnh cấm có hiệu lực từ 15/8.'],
    ['zh', '新港投资1.2亿元', '新港口的总投资为1亿2000万元。'],
    ['zh', '逾三成居民迁出', '已有32%的居民迁出。'],
    ['zh', '３５０名学生获奖', '共有三百五十名學生獲獎。'],
    ['zh', '7.5万吨邮轮靠港', '这艘邮轮有7万5000吨。'],
    ['en', 'Over 100 boats lost', 'The storm sank 160 boats.'],
    ['zh', '利润增长超4倍', '公司利润增长了415%。'],
    ['zh', '票价上涨15%', '票价将上涨百分之十五。'],
  ] as const)('%s: "%s" has support in "%s"', (language, title, body) => {
    expect(unsupportedFigures(language, title, body)).toEqual([])
  })

  it.each([
    ['en', '15 hurt in crash', 'Police said 14 people were hurt.', '15'],
    ['en', 'Four hurt in crash', 'Police said three people were hurt.', 'Four'],
    ['en', 'Port wins $2.5bn contract', 'The contract is worth $2.5 million.', '2.5'],
    ['en', 'Port wins $40 million', 'The port won €40 million.', '40'],
    ['en', 'Over 300 homes flooded', 'The river flooded 280 homes.', '300'],
    ['en', 'Rents rise 7%', 'Rents rose in 7 towns.', '7'],
    ['en', 'Bridge to open in 2030', 'The bridge will open in 2031.', '2030'],
    ['en', 'Line shut until at least 2031', 'It is shut until at least 2033.', '2031'],
    ['en', 'Driest May in 15 years', 'May 2024 was the driest since 2012.', '15'],
    ['en', 'Polls open on March 1', 'The first polls open next spring.', '1'],
    ['en', '2 climbers rescued', 'A crew of 2, sent at dawn, rescued 4 climbers.', '2'],
    ['en', '15 hurt in crash', 'Many were hurt.\nRead more: 15 hurt in fire', '15'],
    ['vi', 'Cầu mới tốn 15 tỷ đồng', 'Tổng vốn của cây cầu là 15 triệu đồng.', '15'],
    ['vi', 'Cứu 5 ngư dân', 'Đầu năm nay, tàu đã cứu các ngư dân.', '5'],
    ['zh', '新港投资12亿元', '新港口的总投资为1.2亿元。', '12'],
  ] as const)('%s: "%s" has none in "%s"', (language, title, body, figure) => {
    expect(unsupportedFigures(language, title, body)).toEqual([figure])
  })

  it('takes no idiom for a figure', () => {
    expect(unsupportedFigures('en', 'No one saw millions vanish', 'The money is gone.')).toEqual([])
    expect(unsupportedFigures('zh', '四川游客十分满意', '游客都说很好。')).toEqual([])
  })
})

describe('names', () => {
  it.each([
    ['en', 'WHO', 'A team from the World Health Organization arrived.'],
    ['en', 'Federal Trade Commission', 'A spokesman said the FTC would appeal.'],
    ['en', 'UK', 'Exports from Britain fell.'],
    ['en', 'Kenyan', 'The race was held in Kenya.'],
    ['en', 'Mbappe', 'The goal came from Mbappé.'],
    ['en', 'Chile-Peru', 'Talks between Peru and Chile ended.'],
    ['en', 'Pakistan', 'A Pakistani team won.'],
    ['en', 'anti-Holt', 'They marched against Holt.'],
    ['en', 'US-Chile', 'Talks between Chile and the United States ended.'],
    ['en', 'NGOs', 'One NGO has left.'],
    ['en', 'Thailand', 'The fair opened in Bangkok.'],
    ['zh', 'Win11', '新版Windows 11今天发布。'],
    ['vi', 'UBND', 'Ủy ban nhân dân xã đã họp.'],
    ['vi', 'TPHCM', 'Mưa lớn ở Thành phố Hồ Chí Minh.'],
    ['vi', 'Mỹ', 'Hàng xuất sang Hoa Kỳ tăng.'],
    ['zh', '北大', '北京大學今天开学。'],
    ['zh', '中美', '中国和美国的代表今天会面。'],
  ] as const)('%s: finds %s in "%s"', (language, name, body) => {
    expect(hasName(language, name, body)).toBe(true)
  })

  it.each([
    ['en', 'WHO', 'Nobody knows who has ordered it.'],
    ['en', 'Austria', 'The race was held in Australia.'],
    ['en', 'Maria Holt', 'The prize went to Anna Holt.'],
    ['vi', 'Bình Phước', 'Mưa lớn ở Bình Dương và Phước Long.'],
    ['en', 'Bangkok', 'The fair opened in Thailand.'],
    ['vi', 'Trung Quốc', 'Hội chợ mở tại Trung tâm triển lãm.'],
    ['zh', '美国', '这是一座美丽的城市。'],
    ['zh', '南京大学', '北京大学今天开学。'],
  ] as const)('%s: does not find %s in "%s"', (language, name, body) => {
    expect(hasName(language, name, body)).toBe(false)
  })
})
