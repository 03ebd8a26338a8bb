// Finds the posts in a JSON value, and reads each as the CMS or the wire that wrote it means it.

import {
  columnsOf,
  headerScore,
  missingChoice,
  roleOf,
  type ColumnChoice,
} from '../column-names.ts'
import { FormatError } from '../errors.ts'
import { publishedTags } from '../published-tags.ts'
import { isRecord, type JsonRecord } from '../record.ts'
import { rowOfRecord, unlessTextIsUnread, type Row, type Story } from '../row.ts'
import { ghostExportPosts, ghostStory } from './ghost.ts'
import { jsonFeedStory } from './json-feed.ts'
import { ninjsStory } from './ninjs.ts'
import { wordPressStory } from './wordpress.ts'

/** Each gives nothing for a post that is not its own, and knows what its `fields` mean. */
const DIALECTS = [
  { read: ninjsStory, fields: /^(?:title|headline|description|body(?:_\w+)?|keywords)$/ },
  { read: wordPressStory, fields: /^(?:title|excerpt|content|tags)$/ },
  { read: ghostStory, fields: /^(?:title|excerpt|html|tags)$/ },
  { read: jsonFeedStory, fields: /^(?:title|summary|content_\w+|tags)$/ },
]
/** Headless CMSs and search engines put a post's fields one level down. */
const ENVELOPES = ['attributes', 'fields', '_source', 'node', 'item', 'data', 'post', 'article']
/** Beside a title, only a list with such a name is a feed's. Others are the article's own parts. */
const FEED_LIST = /^(?:items|posts|articles|entries|stories|news|results|data)$/
const MOST_WRAPPERS = 4

export function rowOfPost(number: number, value: unknown, choice: ColumnChoice = {}): Row {
  if (!isRecord(value)) {
    return { number, problem: 'An article must be an object: {"title": "...", "body": "..."}.' }
  }
  try {
    const row = rowOfFields(number, fieldsOf(value), choice)
    // Spans count in the text as it was read, which stands in for a field that is not plain text.
    const read = Object.entries('article' in row && row.columns !== value ? row.article : {})
    const texts = read.filter(([field]) => typeof value[field] !== 'string')
    return { ...row, columns: { ...value, ...Object.fromEntries(texts) } }
  } catch (error) {
    return { number, problem: `The post is damaged: ${(error as Error).message}.`, columns: value }
  }
}

/** A list of posts, a feed, an export or an API's answer that wraps one list, or a single post. */
export function postsIn(root: unknown, choice?: ColumnChoice): unknown[] {
  if (Array.isArray(root)) return root
  if (!isRecord(root)) return [root]
  const exported = ghostExportPosts(root)
  if (exported) return exported
  const [list, rival] = listsIn(root, MOST_WRAPPERS, choice)
  if (rival) {
    const message = `Both "${list!.name}" and "${rival.name}" hold articles. Keep one list in the file.`
    throw new FormatError('unclear-columns', message)
  }
  return list?.posts ?? [root]
}

function rowOfFields(number: number, fields: JsonRecord, choice: ColumnChoice): Row {
  const problem = missingChoice(Object.keys(fields), choice)
  if (problem) return { number, problem }
  const dialect = Object.values(choice).some(Boolean) ? undefined : dialectOf(fields)
  if (!dialect || dialect.isExtended) {
    const row = rowOfRecord(number, fields, choice)
    if ('article' in row && fields.kind === 'blogger#post') row.tags = publishedTags(fields.labels)
    if (!dialect || ('article' in row && row.article.body)) return row
  }
  return unlessTextIsUnread({ number, ...dialect.story, columns: {} }, fields)
}

/** A post `isExtended` if it has parts, such as a `sapo`, that only the reader of plain records knows. */
function dialectOf(post: JsonRecord): { story: Story; isExtended: boolean } | undefined {
  for (const { read, fields } of DIALECTS) {
    const story = read(post)
    if (story)
      return {
        story,
        isExtended: Object.keys(post).some((name) => roleOf(name) && !fields.test(name)),
      }
  }
  return undefined
}

function fieldsOf(post: JsonRecord): JsonRecord {
  const hasBody = (record: JsonRecord): boolean =>
    columnsOf('body', Object.keys(record)).some(
      (name) => !ENVELOPES.includes(name) || !isRecord(record[name]),
    )
  if (hasBody(post)) return post
  const name = ENVELOPES.find((each) => isRecord(post[each]) && hasBody(post[each]))
  if (name === undefined) return post
  const { [name]: inner, ...outer } = post
  return { ...outer, ...(inner as JsonRecord) }
}

function listsIn(
  record: JsonRecord,
  depth: number,
  choice?: ColumnChoice,
): { name: string; posts: unknown[] }[] {
  const isList = (value: unknown): value is unknown[] =>
    Array.isArray(value) && value.some((item) => isPost(item, choice))
  const names = Object.keys(record)
  // An article may list related ones, and a feed has a title too: only the body tells them apart.
  const hasText = columnsOf('body', names, choice).some((name) => !isList(record[name]))
  if (hasText || 'bodies' in record || ('headlines' in record && !isList(record.headlines)))
    return []
  const hasTitle = columnsOf('title', names, choice).length > 0
  return Object.entries(record).flatMap(([name, value]) => {
    if (hasTitle && !FEED_LIST.test(name)) return []
    if (isList(value)) return { name, posts: value }
    return isRecord(value) && depth > 0 ? listsIn(value, depth - 1, choice) : []
  })
}

function isPost(value: unknown, choice?: ColumnChoice): boolean {
  if (!isRecord(value)) return false
  const names = Object.keys(fieldsOf(value))
  return headerScore(names, choice) > 0 || names.includes('headlines') || names.includes('bodies')
}
