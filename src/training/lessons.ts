// The articles that a pack learns from, whoever tagged them, in one form.

import { hash } from 'node:crypto'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { PackLanguage } from '../languages/index.ts'
import type { Article } from '../text/article.ts'
import type { GradedArticle } from '../text/standard.ts'
import { readCorpus, type CorpusArticle } from './corpus.ts'
import { readLabels } from './labels.ts'
import { recipeFile, type GradedRecipe } from './recipe.ts'

export interface Lesson extends GradedArticle {
  /** Texts that are tagged alike share a style. */
  style: string
}

export interface Course {
  train: Lesson[]
  /** Chooses when to stop. */
  dev: Lesson[]
}

export const NEWS = 'news'

/** Joins an article to its labels without holding any of its text. */
export function articleKey({ title = '', body = '' }: Article): string {
  return hash('sha256', `${title}\n${body}`).slice(0, 12)
}

/** From 0 up to 1, and the same for an article wherever it stands. */
export function lotOf(article: Article): number {
  return parseInt(articleKey(article).slice(0, 8), 16) / 2 ** 32
}

/** Without grades, each of the publisher's own tags counts as core. */
export function toLesson(article: CorpusArticle, style = NEWS): Lesson {
  const { title = '', lead = '', body = '', keyphrases, sections = [] } = article
  const tags = article.tags ?? keyphrases.map((text) => ({ text, also: [], core: true }))
  return { title, lead, body, tags, sections, style }
}

export async function readLessons(path: string, style = NEWS): Promise<Lesson[]> {
  const lessons: Lesson[] = []
  for await (const article of readCorpus(path)) lessons.push(toLesson(article, style))
  return lessons
}

export async function readCourse(
  data: string,
  language: PackLanguage,
  { train, labelled, dev, abstracts }: GradedRecipe,
): Promise<Course> {
  const course = {
    train: await readLessons(join(data, train)),
    dev: await readLessons(join(data, dev)),
  }
  const labels = await readLabels(fileURLToPath(recipeFile(language, 'labels.txt.gz')))
  for (const file of labelled) {
    for await (const article of readCorpus(join(data, file))) {
      const key = articleKey(article)
      if (labels.has(key)) course.train.push(toLesson({ ...article, ...labels.get(key) }))
      labels.delete(key)
    }
  }
  if (abstracts) {
    course.train.push(...(await readLessons(join(data, abstracts.train), 'abstract')))
    course.dev.push(...(await readLessons(join(data, abstracts.dev), 'abstract')).slice(0, 60))
  }
  return course
}

/** Splits off a share that does not depend on the lessons' order. */
export function byLot(lessons: Lesson[], share: number): [some: Lesson[], rest: Lesson[]] {
  const drawn = lessons
    .map((lesson) => ({ lesson, lot: lotOf(lesson) }))
    .sort((a, b) => a.lot - b.lot)
  const count = Math.ceil(share * lessons.length)
  const order = drawn.map(({ lesson }) => lesson)
  return [order.slice(0, count), order.slice(count)]
}
