// Times each method on 1,000 characters of Chinese news, from raw text to spelled phrases, beside
// Python's jieba. Processor time, so that other work on the machine counts for little.

import { readSet } from '../accuracy/sets.ts'
import { METHODS, options, phrasesOf, runJieba } from './setup.ts'

const LENGTH = 1000
const ARTICLES = 100
const ROUNDS = 3

const articles = (await readSet(options.data, options.set))
  .filter(({ body = '' }) => body.length >= LENGTH)
  .slice(0, ARTICLES)
  .map(({ title = '', body = '' }) => ({ title, body: body.slice(0, LENGTH - title.length) }))

const timers: Record<string, () => Promise<number>> = {
  'jieba TF-IDF': async () => runJieba('tfidf', articles).seconds,
  'jieba TextRank': async () => runJieba('textrank', articles).seconds,
}
for (const method of METHODS) {
  timers[method] = async () => {
    const start = process.cpuUsage()
    for (const article of articles) await phrasesOf(article, method)
    const { user, system } = process.cpuUsage(start)
    return (user + system) / 1e6
  }
}

const fastest: Record<string, number> = {}
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, time] of Object.entries(timers)) {
    fastest[name] = Math.min(fastest[name] ?? Infinity, await time())
  }
}
console.log(`${articles.length} articles, best of ${ROUNDS} rounds`)
for (const [name, seconds] of Object.entries(fastest)) {
  console.log(`${name}: ${((1000 * seconds) / articles.length).toFixed(1)} ms`)
}
