// What the page and the command need to know about a profile's archives, beyond the public API.

export { archiveName, archivesAdded, keyOf, type Contribution } from '../profiles/archives.ts'
export { fitsOtherPack } from '../profiles/notice.ts'
