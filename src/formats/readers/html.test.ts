import { expect, it } from 'vitest'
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
