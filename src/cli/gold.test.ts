import { expect, it } from 'vitest'
import { goldOf } from './gold.ts'

const tags = [{ text: 'giá vàng', also: [], type: 'topic', core: true }]
const answer = [{ text: 'vàng', kind: 'present', score: 0.5 }]

it('reads the grades and the published tags that an earlier run set aside', () => {
  const columns = {
    keyphrases: answer,
    sections: [{ id: 'sport', uri: 'urn:sport' }],
    input_keyphrases: ['SJC'],
    input_sections: ['economy'],
    tags,
  }
  expect(goldOf({ columns })).toEqual({
    published: ['SJC'],
    graded: { tags, sections: ['economy'] },
  })
})

it("takes a CMS's tag objects for published tags", () => {
  const row = { columns: { tags: [{ text: 'SJC' }], sections: ['Kinh doanh'] }, tags: ['SJC'] }
  expect(goldOf(row)).toEqual({ published: ['SJC'] })
})

it.each([
  [{ tags: [{ ...tags[0], type: 'organization' }] }, 'organisation'],
  [{ tags, sections: ['sports'] }, '"sections" must be'],
])('refuses grades that it would score wrongly', (columns, advice) => {
  expect(goldOf({ columns }).problem).toContain(advice)
})
