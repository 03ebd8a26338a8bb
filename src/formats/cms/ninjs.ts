// IPTC ninjs. Version 1 names a field by its form, as in `body_html`; 2 and 3 list typed values.

import { SECTIONS, sectionUri } from '../../text/standard.ts'
import { htmlToText, oneLine, textOfMixed } from '../html-text.ts'
import { publishedTags } from '../published-tags.ts'
import { isRecord, recordsOf, stringOf, type JsonRecord } from '../record.ts'
import { articleOf, type Story } from '../row.ts'
import { parseXml } from '../xml.ts'
import { nitfStory } from './nitf.ts'

interface Value {
  role: string
  type: string
  text: string
}

const TAG_FIELDS = `keywords subject subjects person people place places organisation organisations
  event events object objects`.split(/\s+/)
const SECTION_URIS = new Set<unknown>(SECTIONS.map(sectionUri))
/** Agencies also list a picture's credit and their notes to editors among the descriptions. */
const NOT_A_SUMMARY = /writer|credit|note|source|byline/i

export function ninjsStory(item: JsonRecord): Story | undefined {
  const [headlines, descriptions, bodies] = [
    valuesOf(item, 'headline', 'headlines'),
    valuesOf(item, 'description', 'descriptions').filter(({ role }) => !NOT_A_SUMMARY.test(role)),
    valuesOf(item, 'body', 'bodies'),
  ]
  const isListed = [item.headlines, item.descriptions, item.bodies].some((list) =>
    recordsOf(list).some(({ value }) => typeof value === 'string'),
  )
  if (!isListed && !('headline' in item && ('uri' in item || 'guid' in item))) return undefined
  const headline = headlines.find(({ role }) => /^(?:main)?$/.test(role)) ?? headlines[0]
  const title = oneLine(headline ? textOf(headline) : stringOf(item.title))
  const body = fullestText(bodies)
  // Text under names that ninjs does not have is for the reader of plain records.
  if (!isListed && !body && !descriptions.some(({ type }) => type)) return undefined
  const tags = publishedTags(
    TAG_FIELDS.flatMap((field) => publishedTags(withoutSections(item[field]))),
  )
  return { article: articleOf(title, fullestText(descriptions), body), tags }
}

/** A top-level Media Topic among the subjects is the story's section, not a tag. */
function withoutSections(field: unknown): unknown {
  if (!Array.isArray(field)) return field
  return field.filter((subject) => !isRecord(subject) || !SECTION_URIS.has(subject.uri))
}

function valuesOf(item: JsonRecord, name: string, plural: string): Value[] {
  const named = Object.entries(item)
    .filter(([key]) => key === name || key.startsWith(`${name}_`))
    .map(([key, value]) => ({
      role: key.slice(name.length),
      contentType: key.slice(name.length),
      value,
    }))
  return [...recordsOf(item[plural]), ...named]
    .map(({ role, contentType, contenttype, value }: JsonRecord) => ({
      role: stringOf(role),
      type: stringOf(contentType ?? contenttype),
      text: stringOf(value),
    }))
    .filter(({ text }) => text.trim() !== '')
}

/** An item may hold its text in several forms, and a short version too. */
function fullestText(values: Value[]): string {
  const texts = values.map((value) => ({ ...value, text: textOf(value) }))
  const longest = texts.reduce((most, { text }) => Math.max(most, text.length), 0)
  const whole = texts.filter(({ text }) => text.length >= longest * 0.7)
  return (whole.find(({ type }) => /plain/.test(type)) ?? whole[0])?.text ?? ''
}

function textOf({ type, text }: Value): string {
  if (/plain|_text$/.test(type)) return text.trim()
  const nitf = /<body\.content\b/.test(text) && parseXml(`<item>${text}</item>`)
  if (nitf) return nitfStory(nitf).article.body ?? ''
  return /html|xml|nitf/i.test(type) ? htmlToText(text) : textOfMixed(text.trim())
}
