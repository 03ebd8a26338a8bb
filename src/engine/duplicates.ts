// Apart from profile.ts, which the page needs for its first paint.

export { likelyDuplicates } from '../profiles/duplicates.ts'
