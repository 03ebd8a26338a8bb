// The archives in a profile: adding one, removing one, and what each has added.

import { hashOf, mixIn } from '../sources/known-tags/terms.ts'
import type { Article } from '../text/article.ts'
import { phraseIdentity } from '../text/phrases.ts'
import type { Learned, LearnedArchive, Profile } from './profile.ts'

export interface Contribution {
  archive: LearnedArchive
  /** Its tags that no earlier archive in its language has, the most used first. */
  newTags: string[]
}

/** Exports differ in spaces and markup, so only so many letters of an opening are compared. */
const OPENING = { read: 400, compared: 150 }

/** For files that are learned together. */
export function archiveName([first = '', ...others]: readonly string[]): string {
  return others.length > 0 ? `${first} +${others.length}` : first
}

export function archivesIn(learned: Learned | undefined, language: string): LearnedArchive[] {
  return learned?.archives.filter((archive) => archive.language === language) ?? []
}

export function learnedFrom(archives: readonly LearnedArchive[]): Pick<Profile, 'learned'> {
  return archives.length > 0 ? { learned: { archives, trial: archives.at(-1)!.trial } } : {}
}

/** It takes the place of an archive only if it holds all of that one's articles. */
export function withArchive({ rules, learned }: Profile, archive: LearnedArchive): Profile {
  const [articles, tags] = [new Set(archive.fingerprints), new Set(archive.tags.tagHashes)]
  const isWithin = (other: LearnedArchive): boolean =>
    hasFingerprints(other)
      ? other.fingerprints.every((article) => articles.has(article))
      : other.articles <= archive.articles && other.tags.tagHashes.every((tag) => tags.has(tag))
  const others = (learned?.archives ?? []).filter(
    (other) => other.language !== archive.language || !isWithin(other),
  )
  return { rules, ...learnedFrom([...others, archive]) }
}

export function withoutArchive({ rules, learned }: Profile, archive: LearnedArchive): Profile {
  const others = (learned?.archives ?? []).filter((other) => keyOf(other) !== keyOf(archive))
  return { rules, ...learnedFrom(others) }
}

export function archivesAdded(before: Profile | undefined, after: Profile): LearnedArchive[] {
  return after.learned?.archives.filter((each) => !before?.learned?.archives.includes(each)) ?? []
}

export function contributionsOf({ learned }: Pick<Profile, 'learned'>): Contribution[] {
  const seen = new Set<string>()
  return (learned?.archives ?? []).map((archive) => {
    const keys = Array.from(archive.tags.tagHashes, (hash) => `${archive.language}${hash}`)
    const newTags = archive.tags.spellings.filter((_, tag) => !seen.has(keys[tag]!))
    for (const key of keys) seen.add(key)
    return { archive, newTags }
  })
}

/**
 * The articles that are still to be learned, and the archives that are sure to hold none of them. An
 * archive that is given again whole is learned again, since the pack or its tags may have changed.
 */
export function unlearned<Given extends Article>(
  given: readonly Given[],
  earlier: readonly LearnedArchive[],
): { articles: Given[]; beside: LearnedArchive[] } {
  const fingerprints = given.map(fingerprintOf)
  const offered = new Set(fingerprints)
  const beside = earlier.filter((other) => other.fingerprints.some((each) => !offered.has(each)))
  const known = new Set(beside.flatMap((other) => [...other.fingerprints]))
  return { articles: given.filter((_, i) => !known.has(fingerprints[i]!)), beside }
}

export function fingerprintOf({ title, lead, body }: Article): number {
  const opening = phraseIdentity(`${lead ?? ''} ${body ?? ''}`.slice(0, OPENING.read))
  return hashOf(phraseIdentity(title ?? '') + opening.slice(0, OPENING.compared))
}

function hasFingerprints({ fingerprints }: LearnedArchive): boolean {
  return fingerprints.length > 0
}

/** The same in every copy of the profile. */
export function keyOf({ language, fingerprints }: LearnedArchive): number {
  return fingerprints.reduce(mixIn, hashOf(language))
}
