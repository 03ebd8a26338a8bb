import { describe, expect, it } from 'vitest'
import { exportTags } from '../export.ts'
import { read, stories } from '../testing/reading.ts'
import { readPost } from '../read.ts'

const title = 'Bridge & ferry reopen'
const lead = 'Islanders can cross again.'
const body = 'The bridge reopened on Friday.\n\nTolls stay as they were.'
const html = '<p>The bridge <b>reopened</b> on Friday.</p>\n<p>Tolls stay as they were.</p>'
const tags = ['tolls', 'R&D']
const STORY = { title, lead, body, tags }
const json = (value, options) => stories('a.json', JSON.stringify(value), options)
const named = tags.map((name) => ({ name }))

describe('a post is read whole from', () => {
  const lexical = (text) => ({
    type: 'paragraph',
    children: [{ type: 'link', children: [{ text }] }],
  })
  const ghostExport = (content) => ({
    meta: { exported_on: 1 },
    data: {
      posts: [{ id: 'p', title, custom_excerpt: lead, html: null, ...content }],
      tags: [...tags, '#import'].map((name, id) => ({ id, name })),
      posts_tags: [0, 1, 2].map((id) => ({ post_id: 'p', tag_id: id })),
    },
  })
  it.each(
    Object.entries({
      'ninjs 1': {
        uri: 'urn:1',
        headline: title,
        description_text: lead,
        body_text: body,
        body_html: html,
        subject: named,
      },
      'ninjs 2': {
        title: 'BRIDGE-OPEN',
        headlines: [
          { role: 'sub', value: 'At last' },
          { role: 'main', value: title },
        ],
        descriptions: [
          { role: 'creditline', value: 'The Island Press Agency and its partners' },
          { value: lead },
        ],
        bodies: [
          { contenttype: 'text/plain', value: 'It is open.' },
          { contenttype: 'text/html', value: html },
        ],
        subjects: named,
      },
      'ninjs 3 with NITF': {
        headlines: [{ value: title }],
        descriptions: [{ value: lead }],
        bodies: [
          {
            contentType: 'text/vnd.IPTC.NITF',
            value: `<nitf><body><body.head><byline>Staff</byline></body.head><body.content>${html}</body.content></body></nitf>`,
          },
        ],
        keywords: tags,
      },
      'WordPress REST': [
        {
          title: { rendered: 'Bridge &#038; ferry reopen' },
          excerpt: { rendered: `<p>${lead}</p>\n` },
          content: { rendered: html, protected: false },
          tags: [3, 8],
          _embedded: {
            'wp:term': [
              [{ taxonomy: 'category', name: 'Local' }],
              ['tolls', 'R&amp;D'].map((name) => ({ taxonomy: 'post_tag', name })),
            ],
          },
        },
      ],
      'the Ghost API': { posts: [{ title, custom_excerpt: lead, html, tags: named }], meta: {} },
      'a Ghost export': { db: [ghostExport({ html })] },
      'a Ghost export in Lexical': ghostExport({
        lexical: JSON.stringify({ root: { children: body.split('\n\n').map(lexical) } }),
      }),
      'a Ghost export in Mobiledoc': ghostExport({
        mobiledoc: JSON.stringify({
          cards: [['html', { html: '<p>Tolls stay as they were.</p>' }]],
          sections: [
            [1, 'p', [[0, [], 0, 'The bridge reopened on Friday.']]],
            [10, 0],
          ],
        }),
      }),
      'JSON Feed as text': {
        title: 'Herald',
        items: [{ id: '1', title, summary: lead, content_text: body, tags }],
      },
      'JSON Feed as HTML': {
        title: 'Herald',
        items: [{ id: '1', title, summary: lead, content_html: html, tags }],
      },
      Blogger: {
        items: [
          {
            kind: 'blogger#post',
            title,
            summary: lead,
            content: html,
            labels: ['tolls', 'R&amp;D'],
          },
        ],
      },
      'a record that only resembles a wire': { uri: '/a', headline: title, sapo: lead, body, tags },
      'a record that only resembles a feed': {
        id: 1,
        title,
        lead,
        content_html: html,
        keywords: tags,
      },
      'JSON:API': { data: [{ id: 1, attributes: { title, lead, body: { value: html }, tags } }] },
      'a nested answer': {
        response: {
          results: [{ fields: { headline: title, standfirst: lead, body: html }, tags }],
        },
      },
    }),
  )('%s', async (_, value) => {
    expect(await json(value)).toEqual([STORY])
    if (!Array.isArray(value))
      expect(await stories('a.jsonl', JSON.stringify(value))).toEqual([STORY])
  })

  it('our own ninjs export, in which markup is text', async () => {
    const article = { title, lead, body: 'Style the <b>&amp;</b> sign.' }
    const keyphrases = tags.map((text) => ({ text, kind: 'present', type: 'topic' }))
    const exported = exportTags('ninjs', { article, language: 'en', keyphrases })
    expect(await stories('a.json', exported)).toEqual([{ ...article, tags }])
  })
})

it("takes WordPress's tag ids for no tags, and carries its other fields", async () => {
  const post = { id: 5, title: { rendered: title }, content: { rendered: html }, tags: [3, '8'] }
  const [row] = await read('a.json', JSON.stringify(post))
  expect(row.tags).toEqual([])
  expect(row.columns).toEqual({ ...post, title, body })
})

describe('a title is not tagged alone', () => {
  it.each([
    { copy_v2: 'It reopened.' },
    { storyText: 'Open' },
    { chi_tiet: 'Cầu đã thông xe trở lại' },
    { 详情: '大桥周五恢复通车。' },
    {
      body: '',
      extra: { blocks: [{ kind: 'para', runs: [{ value: 'It reopened on Friday.' }] }] },
    },
    { summary: lead, parts: [{ text: 'It reopened.' }] },
  ])('beside %j', async (fields) => {
    expect(await json({ title, ...fields })).toEqual([
      expect.stringContaining(`"${Object.keys(fields).at(-1)}"`),
    ])
  })

  it('unless the other fields only describe it', async () => {
    const about = {
      desk: 'World news',
      writers: 'Lan Anh, Minh Quân, Thu Hà',
      栏目: '社会新闻',
      url: 'https://example.com/a.html',
      when: 'Fri, 02 Apr 2021 05:16:20 +0000',
      copyright: 'All rights are reserved.',
      image: { caption: 'The bridge at dawn.' },
      content_type: 'article',
    }
    expect(await json({ title, ...about })).toEqual([{ title }])
  })

  it('unless the user says where the text is, or that there is none', async () => {
    const post = { title, note: 'Check the tolls.' }
    expect(await json(post, { columns: { body: 'note' } })).toEqual([{ title, body: post.note }])
    expect(await json(post, { columns: { body: '' } })).toEqual([{ title }])
    expect(await json(post, { columns: { body: 'nope' } })).toEqual(['There is no column "nope".'])
  })
})

it('reads one post for a program, as an object or as HTML', async () => {
  expect(await readPost({ title, content: html, tags })).toEqual({ article: { title, body }, tags })
  expect(await readPost(`<h1>Bridge &amp; ferry reopen</h1>${html}`)).toEqual({
    article: { title, body },
  })
  await expect(readPost({ title, prose: body })).rejects.toThrow('"prose"')
  await expect(readPost([{ title }, { title }])).rejects.toThrow('several')
})
