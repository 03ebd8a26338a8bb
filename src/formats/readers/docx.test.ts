import { strToU8, zipSync } from 'fflate'
import { expect, it } from 'vitest'
import { stories } from '../testing/reading.ts'

const part = (name, xml) =>
  strToU8(
    `<w:${name} xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">${xml}</w:${name}>`,
  )
const run = (text, properties = '') =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`
const paragraph = (text, style = 'Normal') =>
  `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr>${run(text)}</w:p>`

async function articleOf(...paragraphs) {
  const docx = zipSync({
    'word/document.xml': part('document', `<w:body>${paragraphs.join('')}</w:body>`),
    'word/footnotes.xml': part(
      'footnotes',
      `<w:footnote w:id="1">${paragraph('A note.')}</w:footnote>`,
    ),
    'word/styles.xml': part(
      'styles',
      `<w:style w:type="paragraph" w:styleId="Title"><w:name w:val="Title"/></w:style>
       <w:style w:type="character" w:styleId="Aside"><w:rPr><w:vanish/></w:rPr></w:style>`,
    ),
  })
  return (await stories('a.docx', docx))[0]
}

it.each([
  [paragraph('By the transport desk'), paragraph('Bridge reopens', 'Heading1')],
  [paragraph('LOCAL', 'Heading2'), paragraph('Bridge reopens', 'Heading1')],
  [paragraph('LOCAL', 'Heading1'), paragraph('Bridge reopens', 'Title')],
])('takes the heading under a byline or a label (%#)', async (...top) => {
  expect((await articleOf(...top, paragraph('It opened.'))).title).toBe('Bridge reopens')
})

it('takes no crosshead for the title, and one that ends in "Inc." for a title', async () => {
  const article = await articleOf(
    paragraph('Bridge sold to Tollway Inc.'),
    paragraph('The council sold the bridge on Friday after a year of talks.'),
    paragraph('What comes next', 'Heading1'),
  )
  expect(article.title).toBe('Bridge sold to Tollway Inc.')
})

it('reads what Word shows', async () => {
  const text = `<w:p>${run('Open on ')}<w:fldSimple w:instr="DATE \\@ &quot;dddd&quot;">${run('Friday')}</w:fldSimple>
    ${run(' (check)', '<w:vanish/>')}${run(' (ask)', '<w:rStyle w:val="Aside"/>')}${run(' at six', '<w:vanish w:val="0"/>')}
    <w:r><w:footnoteReference w:id="1"/></w:r><w:r><w:br w:type="page"/></w:r>${run('sharp.')}</w:p>`
  const { body } = await articleOf(paragraph('Bridge reopens', 'Title'), text)
  expect(body).toBe('Open on Friday at six\nsharp.\n\nA note.')
})
