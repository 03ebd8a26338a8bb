// One article's tags, written for a CMS, a social post, a spreadsheet, a web page or a news wire.

import type { Keyphrase } from '../ranking/keyphrase.ts'
import type { Article } from '../text/article.ts'
import type { KeyphraseType, Section } from '../text/standard.ts'
import { hashtagOf } from './hashtags.ts'
import { sectionName } from './section-names.ts'
import { BYTE_ORDER_MARK, csvLine } from './spreadsheet.ts'
import { joinTags } from './tag-list.ts'

/** A tag that an editor added has no score. */
export type ExportedTag = Pick<Keyphrase, 'text' | 'kind' | 'type'> & Partial<Keyphrase>

/** Nor has a section that she chose. */
export type ExportedSection = Omit<Section, 'score'> & Partial<Section>

export interface Tagging {
  article: Article
  language: string
  keyphrases: readonly ExportedTag[]
  /** Best first. Only JSON holds more than the first. */
  sections?: readonly ExportedSection[]
}

export const EXPORT_FORMATS = {
  list: { extension: '.txt', mediaType: 'text/plain', write: toList },
  hashtags: { extension: '.txt', mediaType: 'text/plain', write: toHashtags },
  json: { extension: '.json', mediaType: 'application/json', write: toJson },
  csv: { extension: '.csv', mediaType: 'text/csv', write: toCsv },
  meta: { extension: '.html', mediaType: 'text/html', write: toMetaTags },
  jsonld: { extension: '.jsonld', mediaType: 'application/ld+json', write: toJsonLd },
  ninjs: { extension: '.json', mediaType: 'application/json', write: toNinjs },
} as const
export type ExportFormat = keyof typeof EXPORT_FORMATS

const SCHEMA_ORG_TYPES: Record<KeyphraseType, string> = {
  person: 'Person',
  place: 'Place',
  organisation: 'Organization',
  event: 'Event',
  product: 'Product',
  topic: 'Thing',
}

export function exportTags(format: ExportFormat, tagging: Tagging): string {
  return EXPORT_FORMATS[format].write(tagging)
}

/** The tags that a format cannot hold without changing their meaning, and so leaves out. */
export function tagsLeftOut(format: ExportFormat, { language, keyphrases }: Tagging): string[] {
  const tags = keyphrases.map(({ text }) => text)
  if (format === 'hashtags') return tags.filter((tag) => !hashtagOf(tag, language))
  return format === 'meta' ? tags.filter((tag) => !fitsKeywords(tag)) : []
}

function toList({ keyphrases }: Tagging): string {
  return joinTags(keyphrases.map(({ text }) => text))
}

function toHashtags({ language, keyphrases }: Tagging): string {
  return [...new Set(keyphrases.flatMap(({ text }) => hashtagOf(text, language) ?? []))].join(' ')
}

function toJson({ article, language, keyphrases, sections }: Tagging): string {
  return stringify({
    title: article.title || undefined,
    language,
    keyphrases: keyphrases.map(({ text, kind, type, score, spans }) => ({
      text,
      kind,
      type,
      score,
      spans,
    })),
    sections,
  })
}

function toCsv({ keyphrases, sections }: Tagging): string {
  const rows = keyphrases.map(({ text, kind, type, score }) => [
    text,
    kind,
    type,
    score?.toFixed(3),
    sections?.[0]?.id,
  ])
  const header = ['tag', 'kind', 'type', 'score', 'iptc_section']
  return BYTE_ORDER_MARK + [header, ...rows].map((cells) => csvLine(cells)).join('')
}

/** HTML's `keywords` and Open Graph's `article:section` and `article:tag`. */
function toMetaTags(tagging: Tagging): string {
  const tags = tagging.keyphrases.map(({ text }) => text)
  const section = namedSection(tagging)
  const keywords = tags.filter(fitsKeywords).join(', ')
  return [
    `<meta name="keywords" content="${escapeHtml(keywords)}">\n`,
    section ? `<meta property="article:section" content="${escapeHtml(section.name)}">\n` : '',
    ...tags.map((tag) => `<meta property="article:tag" content="${escapeHtml(tag)}">\n`),
  ].join('')
}

/** The first, named in the article's language, since its readers may see it. */
function namedSection({
  language,
  sections,
}: Tagging): (ExportedSection & { name: string }) | undefined {
  const section = sections?.[0]
  return section && { ...section, name: sectionName(section.id, language) }
}

/** `keywords` is split at every comma and has no way to escape one. */
function fitsKeywords(tag: string): boolean {
  return !tag.includes(',')
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"\r\n]/g, (character) => `&#${character.charCodeAt(0)};`)
}

/** https://schema.org/NewsArticle */
function toJsonLd(tagging: Tagging): string {
  const { article, language, keyphrases } = tagging
  return stringify({
    '@context': 'https://schema.org',
    '@type': 'NewsArticle',
    headline: article.title || undefined,
    description: article.lead || undefined,
    inLanguage: language,
    articleSection: namedSection(tagging)?.name,
    keywords: keyphrases.map(({ text }) => text),
    about: keyphrases.map(({ text, type }) => ({ '@type': SCHEMA_ORG_TYPES[type], name: text })),
  })
}

/** IPTC ninjs 3.0, in which only `uri` is required and only subjects have a confidence. */
function toNinjs(tagging: Tagging): string {
  const { article, language, keyphrases } = tagging
  const section = namedSection(tagging)
  const subjects: { name: string; uri?: string; score?: number }[] = [
    ...(section ? [section] : []),
    ...keyphrases.flatMap(({ text, type, score }) =>
      type === 'topic' ? { name: text, score } : [],
    ),
  ]
  const names = (wanted: KeyphraseType): object[] =>
    keyphrases.flatMap(({ text, type }) => (type === wanted ? { name: text } : []))
  // Without a content type, a receiver is free to take the text for HTML.
  const values = (text?: string): object[] | undefined =>
    text ? [{ contentType: 'text/plain', value: text }] : undefined
  return stringify({
    uri: `urn:uuid:${crypto.randomUUID()}`,
    standard: {
      name: 'ninjs',
      version: '3.0',
      schema: 'http://www.iptc.org/std/ninjs/ninjs-schema_3.0.json',
    },
    type: 'text',
    language,
    headlines: values(article.title),
    descriptions: values(article.lead),
    bodies: values(article.body),
    subjects: subjects.map(({ name, uri, score }) => ({
      name,
      uri,
      confidence: score === undefined ? undefined : Math.round(score * 100),
    })),
    people: names('person'),
    places: names('place'),
    organisations: names('organisation'),
    events: names('event'),
    objects: names('product'),
  })
}

/** Safe to paste inside a `<script>` element. */
function stringify(value: object): string {
  return `${JSON.stringify(value, undefined, 2).replaceAll('<', '\\u003c')}\n`
}
