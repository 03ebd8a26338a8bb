// How an outlet sets a story must not decide its tags.

import { beforeAll, describe, expect, it } from 'vitest'
import { phraseIdentity } from '../text/phrases.ts'
import { gradedArticles } from './fixtures/graded.ts'
import { createEngine, LANGUAGES } from './index.ts'

const AMERICAN = {
  'labour market': 'labor market',
  programme: 'program',
  vapour: 'vapor',
  analysed: 'analyzed',
  neighbourhoods: 'neighborhoods',
  defence: 'defense',
  favourite: 'favorite',
}
const BRITISH = new RegExp(Object.keys(AMERICAN).join('|'), 'g')
const BYLINES = { vi: 'Minh Anh (Theo VTV)', en: 'By Jane Doe, Reuters', zh: '（记者 张三）' }

const american = (text) => text.replace(BRITISH, (word) => AMERICAN[word])
const quotes = (open, close) => (text) => text.replace(/["“「](.*?)["”」]/g, `${open}$1${close}`)
const dashes = (dash) => (text) => text.replace(/ [–—] |——/g, dash)
const titleCase = (text) =>
  text.replace(/(?<=^| )\p{Ll}(?!\p{Lu})/gu, (first) => first.toUpperCase())

const RESETTINGS = [
  ['curly quotation marks', ['vi', 'en'], (text) => quotes('“', '”')(text).replaceAll("'", '’')],
  ['single quotation marks', ['vi', 'en'], quotes('‘', '’')],
  ['straight quotation marks', ['zh'], quotes('"', '"')],
  ['corner brackets', ['zh'], quotes('「', '」')],
  ['hyphens for dashes', ['vi', 'en'], dashes(' - ')],
  ['closed dashes', LANGUAGES, dashes('—')],
  ['double hyphens', LANGUAGES, dashes('--')],
  ['American spelling', ['en'], american],
]

let engine
beforeAll(async () => {
  engine = await createEngine()
  return () => engine.dispose()
})

async function listsOf(articles) {
  const lists = []
  for (const { title, body } of articles) {
    const { keyphrases } = await engine.analyze({ title, body })
    lists.push(keyphrases.map(({ text }) => phraseIdentity(american(text))))
  }
  return lists
}

describe.each(LANGUAGES)('in %s', (language) => {
  const articles = gradedArticles(language)
  let before
  beforeAll(async () => void (before = await listsOf(articles)))

  async function shareSurviving(change) {
    const after = await listsOf(articles.map((article) => ({ ...article, ...change(article) })))
    const survivors = before.flatMap((list, i) => list.filter((tag) => after[i].includes(tag)))
    return survivors.length / before.flat().length
  }

  it.each(RESETTINGS.filter(([, languages]) => languages.includes(language)))(
    'no list changes with %s',
    async (_, __, reset) => {
      const others = articles.map(({ title, body }) => ({ title: reset(title), body: reset(body) }))
      expect(others.map(({ body }) => body)).not.toEqual(articles.map(({ body }) => body))
      expect(await listsOf(others)).toEqual(before)
    },
  )

  it.skipIf(language === 'zh')('most tags survive a headline in Title Case', async () => {
    expect(await shareSurviving(({ title }) => ({ title: titleCase(title) }))).toBeGreaterThan(0.8)
  })

  it('most tags survive a trailing byline', async () => {
    const signed = ({ body }) => ({ body: `${body}\n${BYLINES[language]}` })
    expect(await shareSurviving(signed)).toBeGreaterThan(0.8)
  })
})
