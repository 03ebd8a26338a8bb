import { describe, expect, it } from 'vitest'
import { phraseIdentity } from '../text/phrases.ts'
import { isWellFormed } from './candidate.ts'
import { phraseOf, READERS, storyOf } from './fixtures/reading.ts'
import { spellAbsent, spellPresent } from './spelling.ts'
import type { Story } from './story.ts'

const shown = (story: Story, tag: string) => {
  const ranges = phraseOf(story, tag)?.ranges
  return ranges?.length ? spellPresent(story, ranges) : undefined
}
const count = (story: Story, tag: string) => phraseOf(story, tag)?.ranges.length

describe('one tag', () => {
  it.each([
    ['bus', 'buses'],
    ['battery', 'Batteries'],
    ['movie', 'movies'],
    ['virus', 'viruses'],
    ['tax', 'taxes'],
    ['headache', 'headaches'],
    ['NASA', 'Nasa'],
    ['U.S.', 'US'],
    ['埃隆·马斯克', '埃隆‧马斯克'],
  ])('is %s and %s', (one, other) => expect(phraseIdentity(one)).toBe(phraseIdentity(other)))

  it.each([
    ['AIDS', 'aid'],
    ['US', 'us'],
    ['WHO', 'Who'],
    ['AI', 'ai'],
    ['C++', 'C#'],
    ['Disney+', 'Disney'],
    ['news', 'new'],
  ])('is not %s and %s', (one, other) =>
    expect(phraseIdentity(one)).not.toBe(phraseIdentity(other)),
  )

  it('is either spelling of an English word, shown as typed', () => {
    const story = storyOf('en', 'The defence programme was criticised at the centre.')
    expect(['defense program', 'criticized', 'center'].map((tag) => shown(story, tag))).toEqual([
      'defence programme',
      'criticised',
      'centre',
    ])
  })

  it('keeps its final s outside English', () => {
    expect(count(storyOf('vi', 'Hãng Mars ra mắt kẹo mới ở Mar del Plata.'), 'Mars')).toBe(1)
  })

  it('tells an acronym from a word in a headline in capitals by the story', () => {
    const title = 'WHO WILL PAY FOR THE PIER'
    expect(count(storyOf('en', 'Nobody knows who will pay.', title), 'WHO')).toBe(0)
    expect(count(storyOf('en', 'The WHO said that it will pay.', title), 'WHO')).toBe(2)
  })
})

describe('a name', () => {
  it.each([
    ['en', 'Studios prefer C++ to C# and .NET.', 'C++', 'C'],
    ['en', 'Oil fell after OPEC+ met.', 'OPEC+', 'OPEC'],
    ['en', 'The variant BA.2.86 spreads.', 'BA.2.86', 'BA'],
    ['en', 'Shoppers left Marks & Spencer.', 'Marks & Spencer', 'Spencer'],
    [
      'vi',
      'Tuyến Nội Bài - Lào Cai tắc. Xe tránh Nội Bài - Lào Cai.',
      'Nội Bài - Lào Cai',
      'Lào Cai',
    ],
    ['zh', '导演克里斯托弗·诺兰到场。', '克里斯托弗·诺兰', '诺兰'],
  ] as const)('stays whole: %s, %s', (language, body, whole, piece) => {
    const story = storyOf(language, body)
    expect([shown(story, whole), shown(story, piece)]).toEqual([whole, undefined])
  })

  it("keeps an 's that is its own, and no other", () => {
    const story = storyOf('en', 'Sainsbury’s will open a shop. Tesco’s prices fell.')
    expect([shown(story, 'Sainsbury'), shown(story, 'Tesco')]).toEqual(['Sainsbury’s', 'Tesco'])
  })

  it('does not run on into the next sentence', () => {
    const story = storyOf(
      'en',
      'The envoys flew to the U.K. Passengers waited for the U.S. Senate vote.',
    )
    expect([count(story, 'U.K. Passengers'), count(story, 'U.S. Senate')]).toEqual([0, 1])
    expect(count(storyOf('en', 'Belgium beat the US\n\nA late goal won it.'), 'USA')).toBe(0)
  })
})

describe('furniture', () => {
  it.each([
    ['vi', 'Ảnh: Sa Pa', 'Sa Pa'],
    ['vi', '>> Xem thêm: Du lịch Sa Pa', 'Sa Pa'],
    ['vi', 'Theo Báo Sa Pa', 'Sa Pa'],
    ['en', 'Share on Facebook', 'Facebook'],
    ['en', 'Read more: Orkney in winter', 'Orkney'],
    ['en', 'KIRKWALL (Wire) - Rain fell.', 'Kirkwall'],
    ['zh', '示例社海州3月2日电（记者某某）雨停了。', '示例社'],
  ] as const)('gives no tag: %s, %s', (language, line, tag) => {
    expect(phraseOf(storyOf(language, `Rain.\n${line}`), tag)).toBeUndefined()
    expect(count(storyOf(language, `Rain at ${tag}, at last.\n${line}`), tag)).toBe(1)
  })

  it.each(['gold ,', '- gold', '12', 'https://example.org', 'a ( b', 'x'.repeat(61)])(
    'nor does "%s"',
    (text) => expect(isWellFormed(READERS.en.keysOf(text))).toBe(false),
  )
})

describe('spelling', () => {
  it('gives capitals to names alone', () => {
    const story = storyOf('en', 'Passengers in Orkney waited.', 'Ferry Fares Climb Again in Orkney')
    expect(['ferry fares', 'passengers', 'orkney'].map((tag) => shown(story, tag))).toEqual([
      'ferry fares',
      'passengers',
      'Orkney',
    ])
    expect(shown(storyOf('vi', 'Sáng nay giá vàng tăng.', 'GIÁ VÀNG TĂNG'), 'giá vàng')).toBe(
      'giá vàng',
    )
  })

  it("gives an absent phrase the article's own words", () => {
    const story = storyOf('vi', 'Nước dâng tại Thanh Hóa.')
    expect(spellAbsent(story, READERS.vi.keysOf('lũ ở thanh hoá'), () => undefined)).toBe(
      'lũ ở Thanh Hóa',
    )
  })

  it("gives an absent phrase the article's script", () => {
    const spell = (body: string) =>
      spellAbsent(storyOf('zh', body), READERS.zh.keysOf('货币政策'), () => '貨幣政策')
    expect([spell('央行宣布降息，市场反应平稳。'), spell('央行宣布降息，市場反應平穩。')]).toEqual([
      '货币政策',
      '貨幣政策',
    ])
  })
})
