import { expect, test } from 'vitest'
import { loadSegmenter, tagChinese } from '../languages/zh/segmenter.ts'
import { toWords } from './words.ts'

test('a number keeps its magnitude and parts from its unit', async () => {
  const tokens = tagChinese(await loadSegmenter(), { body: '投资4亿元，增长0.35%，惠及50多万人' })
  expect(toWords(tokens).map(({ key }) => key)).toEqual(
    '投资 4亿 元 , 增长 0.35% , 惠及 50多万 人'.split(' '),
  )
})
