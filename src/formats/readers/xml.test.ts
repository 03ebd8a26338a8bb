import { describe, expect, it } from 'vitest'
import { read, stories } from '../testing/reading.ts'

const xml = (text) => stories('a.xml', text)
const rss = (...items) =>
  `<rss><channel>${items.map((item) => `<item>${item}</item>`).join('')}</channel></rss>`

describe('a wire', () => {
  const STORY = {
    title: 'Bridge reopens',
    lead: 'Islanders can cross.',
    body: 'It opened in Norhaven today.\n\nTolls stay.',
  }
  const paragraphs =
    '<p>It opened in\n   <location>Norhaven</location> today.</p>\n<block><p>Tolls stay.</p></block>'
  const nitf = `<nitf><head><docdata><key-list><keyword key="tolls"/></key-list></docdata></head><body>
    <body.head><hedline><hl1>Bridge\n reopens</hl1></hedline><byline>Staff</byline><abstract><p>Islanders can cross.</p></abstract></body.head>
    <body.content>${paragraphs}</body.content></body></nitf>`
  const item = (
    content,
  ) => `<newsItem guid="urn:1"><itemMeta><itemClass qcode="ninat:text"/></itemMeta><contentMeta>
    <creator><name>Staff</name></creator><subject><name>tolls</name></subject><headline>Bridge reopens</headline>
    <description>Islanders can cross.</description></contentMeta><contentSet>${content}</contentSet></newsItem>`

  it.each([
    nitf,
    item(`<inlineXML>${nitf}</inlineXML>`),
    item(
      `<inlineXML><html><head><title>Slug</title></head><body>${paragraphs}</body></html></inlineXML>`,
    ),
    item(`<inlineData contenttype="text/plain">${STORY.body}</inlineData>`),
    `<newsMessage><itemSet><packageItem/>${item(`<inlineXML>${nitf}</inlineXML>`)}</itemSet></newsMessage>`,
    nitf.replace(/<(\/?)/g, '<$1n:'),
  ])('is read (%#)', async (text) => {
    expect(await xml(text)).toEqual([{ ...STORY, tags: ['tolls'] }])
  })

  it('is not tagged on its headline when its text is elsewhere', async () => {
    const remote = item('<remoteContent href="a.xml"/>').replace(
      /<description>.*<\/description>/,
      '',
    )
    expect(await xml(remote)).toEqual([expect.stringContaining('does not hold it')])
  })
})

describe('a feed', () => {
  it('is read as RSS 1.0', async () => {
    const feed = `<rdf:RDF><channel><title>Herald</title><items><rdf:Seq/></items></channel><item rdf:about="/1">
      <title>Rain</title><dc:description>It rained.</dc:description><dc:subject>weather</dc:subject></item></rdf:RDF>`
    expect(await xml(feed)).toEqual([{ title: 'Rain', body: 'It rained.', tags: ['weather'] }])
  })

  it("is read as a lone Atom entry, at its own address and without Blogger's kind", async () => {
    const entry = `<entry><title>Rain</title><content>It rained.</content><category term="weather"/>
      <category scheme="http://schemas.google.com/g/2005#kind" term="http://schemas.google.com/blogger/2008/kind#post"/>
      <link rel="replies" href="/comments"/><link rel="alternate" href="/rain"/></entry>`
    expect(await read('a.xml', entry)).toMatchObject([
      { tags: ['weather'], columns: { link: '/rain' } },
    ])
    expect(
      await read('a.xml', `<feed>${entry}${entry.replace('#post', '#comment')}</feed>`),
    ).toHaveLength(1)
  })

  it.each([
    rss('<title>Style the &lt;select&gt; or &lt;b&gt; element</title>'),
    rss('<title><![CDATA[Style the &lt;select&gt; or &lt;b&gt; element]]></title>'),
    '<entry><title>Style the &lt;select> or &lt;b> element</title></entry>',
    '<entry><title type="html">Style &lt;i>the&lt;/i> &amp;lt;select> or &amp;lt;b> element</title></entry>',
  ])('keeps an element that a title mentions (%#)', async (feed) => {
    expect(await xml(feed)).toMatchObject([{ title: 'Style the <select> or <b> element' }])
  })

  it("does not take Atom's text for HTML", async () => {
    const entry = '<entry><content type="text">Write &lt;p>a&lt;/p> &amp;amp; b</content></entry>'
    expect(await xml(entry)).toMatchObject([{ body: 'Write <p>a</p> &amp; b' }])
  })

  it('names a field that holds the text rather than tag the title alone', async () => {
    expect(await xml(rss('<title>Rain</title><x:words>It rained.</x:words>'))).toEqual([
      expect.stringContaining('"x:words"'),
    ])
  })
})

describe('a WordPress export', () => {
  const post = (type, status, content = 'It rained all day.', more = '') =>
    `<title>${type} ${status}</title><content:encoded><![CDATA[${content}]]></content:encoded>
     <wp:post_type>${type}</wp:post_type><wp:status>${status}</wp:status>${more}`

  it('gives its articles alone', async () => {
    const found = await xml(
      rss(
        post('post', 'publish'),
        post('post', 'draft'),
        post('review', 'publish'),
        post('post', 'trash'),
        post('post', 'auto-draft'),
        post('wpcf7_contact_form', 'publish'),
        post('oembed_cache', 'publish'),
        post('plugin_settings', 'publish', '{"note": "it is on by default for all."}'),
        post('entry', 'publish', 'Please call me.', '<link>/?post_type=entry&amp;p=4</link>'),
      ),
    )
    expect(found.map(({ title }) => title)).toEqual([
      'post publish',
      'post draft',
      'review publish',
    ])
  })

  it.each([
    ['One\n\nTwo\n\n<p align="center">Three</p>\n\nFour', 'One\n\nTwo\n\nThree\n\nFour'],
    ['<p>One\n\nTwo', 'One\n\nTwo'],
    ['[vc_row][box]He [sic] won [1].[/box][/vc_row][gallery ids="1"]', 'He [sic] won [1].'],
    ['[embed width="5"]https://example.com/v[/embed]\n\nOne', 'One'],
  ])('reads %j', async (content, body) => {
    expect(await xml(rss(post('post', 'publish', content)))).toMatchObject([{ body }])
  })
})

it('refuses XML that is nested without end', async () => {
  await expect(xml('<a>'.repeat(100_000))).rejects.toThrow('nested too deeply')
})
