import { describe, expect, it } from 'vitest'
import { FERRY, METRO } from '../../engine/fixtures/articles.ts'
import { read } from './html.ts'

async function articleOf(html) {
  return (await read(new File([html], 'a.html')).next()).value.article
}

const paragraphs = (text) => `<p>${text.replaceAll('\n', '</p><p>')}</p>`
const spaced = (text) => text.replaceAll('\n', '\n\n')

function newsPage({ title, lead = '', body }, pageTitle, description) {
  return `<!DOCTYPE html><!-- saved from a browser --><html><head><title>${pageTitle}</title>
    <meta name="description" content="${description}"></head><body>
    <div class="menu"><h1><a href="/">News</a></h1></div>
    <div class="header"><h1>${title}</h1><h2>${lead}</h2></div>
    <div class="wrapper"><div class="story">${paragraphs(body)}</div></div>
    <div class="comments">${paragraphs('Well said, and about time, too, if you ask me.\n'.repeat(20))}</div>`
}

it('takes the whole standfirst that the description was cut from', async () => {
  const page = newsPage(FERRY, `${FERRY.title} | News`, `${FERRY.lead.slice(0, 40)}... - News`)
  expect(await articleOf(page)).toEqual({ ...FERRY, body: spaced(FERRY.body) })
})

it.each(['News', 'The latest news, sport and weather from the islands.', FERRY.body.slice(0, 90)])(
  'makes no lead of the description %j',
  async (description) => {
    const page = newsPage({ ...FERRY, lead: '' }, FERRY.title, description)
    expect(await articleOf(page)).not.toHaveProperty('lead')
  },
)

it('reads a short story without its comments, and its headline without the site', async () => {
  const page = newsPage(METRO, `${METRO.title}_交通频道_本地新闻_城市生活_示例新闻网`, '')
  expect(await articleOf(page)).toEqual({ ...METRO, body: spaced(METRO.body) })
})

it('takes a story in an unlikely wrapper over a stray notice', async () => {
  const body = `${FERRY.body}\n${FERRY.body}`
  const page = `<head><title>${FERRY.title}</title></head><body>
    <div><p>Something went wrong with that request, so please wait a moment and try it again.</p></div>
    <div class="pagination-wrap"><div>${paragraphs(body)}</div></div></body>`
  expect((await articleOf(page)).body).toContain(spaced(body))
})

it('takes the first line of a page that a word processor saved', async () => {
  const page = `<html><head><style>p{margin:0}</style></head><body><div class=WordSection1>
    <p class=MsoTitle><span lang=EN-GB>${FERRY.title}<o:p></o:p></span></p>${paragraphs(FERRY.body)}`
  expect(await articleOf(page)).toEqual({ title: FERRY.title, body: spaced(FERRY.body) })
})

it('reads a page that leaves out <head> alone', async () => {
  const page = '<title>Giá vàng</title><body><p>Một, hai.</p></body>'
  expect(await articleOf(page)).toEqual({ title: 'Giá vàng', body: 'Một, hai.' })
})

it('reads a page that leaves out <html> and <body>', async () => {
  const page = '<!doctype html><title>Tin mới - Báo</title><h1>Giá vàng</h1><p>Một, hai.<p>Ba.'
  expect(await articleOf(page)).toEqual({ title: 'Giá vàng', body: 'Một, hai.\n\nBa.' })
})

describe('the headline', () => {
  const page = (head, top, { body } = FERRY) =>
    `<html><head>${head}</head><body>${top}<div>${paragraphs(body)}</div></body></html>`
  const heading = `<h1>${FERRY.title}</h1>`

  it.each([
    [`<meta property="og:title" content="${FERRY.title.slice(0, 12)}">`, heading],
    ['<title>The Island Herald - Latest stories</title>', heading],
    ['<title>Home</title><meta property="og:title" content="Read all about it here">', heading],
    [`<title>${FERRY.title} | The Herald</title>`, '<h1>The Island Weekly Herald</h1>'],
    [
      `<title>${FERRY.title} - The Herald</title>`,
      `<h1>Travel and Transport</h1><h2>${FERRY.title}</h2>`,
    ],
    [
      `<title>${FERRY.title}</title>`,
      `<h1><span>Video</span> ${FERRY.title}<a href="#">Save</a></h1>`,
    ],
    ['<title>Local | Herald</title>', `<h3>Local</h3><div class="title">${FERRY.title}</div>`],
  ])('is found under %s', async (head, top) => {
    expect((await articleOf(page(head, top))).title).toBe(FERRY.title)
  })

  it.each(['_交通频道_示例网', '-示例网', ' - 示例市人民政府', '|示例日报', '--示例频道--示例网'])(
    'in Chinese loses %s, with no heading to go by',
    async (site) => {
      expect((await articleOf(page(`<title>${METRO.title}${site}</title>`, '', METRO))).title).toBe(
        METRO.title,
      )
    },
  )

  it('keeps a dash of its own', async () => {
    const title = 'Thông xe cao tốc Cam Lộ - La Sơn'
    const body = 'Cao tốc Cam Lộ - La Sơn thông xe sáng nay, sau ba năm thi công.'
    expect((await articleOf(page(`<title>${title} - Báo Mẫu</title>`, '', { body }))).title).toBe(
      title,
    )
  })
})

it('keeps a sentence that is mostly a link, but no teaser', async () => {
  const nested = (html) => `<div><div><div><p>${html}</p></div></div></div>`
  const story = [
    ...`${FERRY.body}\n${FERRY.body}`.split('\n'),
    'Engineers said that <a href="/r">the old pier could collapse in a storm</a>.',
    'Read more: <a href="/s">Why is the airport still shut after all these years?</a>',
  ]
  const teaser =
    '<div><b>The mayor opens the summer fair</b><a href="/t">Go</a><span>2024-05-01</span></div>'
  const { body } = await articleOf(
    `<title>${FERRY.title}</title><body><article>${story.map(nested).join('')}${teaser.repeat(2)}</article>`,
  )
  expect(body).toContain('the old pier could collapse')
  expect(body).not.toMatch(/airport still shut|summer fair/)
})

it.each([
  ['<meta name="keywords" content="地铁 机场 iPhone 15">', ['地铁', '机场', 'iPhone 15']],
  ['<meta name="Keywords" content="R&amp;amp;D, ferry fares">', ['R&D', 'ferry fares']],
  [
    '<meta property="article:tag" content="Ferries"><meta name="news_keywords" content="ferries, Skye">',
    ['Ferries', 'Skye'],
  ],
  [
    '<meta property="article:tag" content="Smith, Jo"><meta property="article:tag" content="Skye">',
    ['Smith, Jo', 'Skye'],
  ],
  [
    `<meta name="keywords" content="${FERRY.title},Skye,Herald"><meta property="og:site_name" content="Herald">`,
    ['Skye'],
  ],
])('reads the tags of %s', async (meta, tags) => {
  const page = `<head><title>${FERRY.title}</title>${meta}</head><body>${paragraphs(FERRY.body)}</body>`
  expect((await read(new File([page], 'a.html')).next()).value.tags).toEqual(tags)
})
