// English, in British or American spelling.

import { singular } from '../../text/plural.ts'
import { wordClasses, type PackedLanguage } from '../language.ts'
import { recognise } from './recognise.ts'

export const english: PackedLanguage = {
  code: 'en',
  parts: ['tagger', 'generator', 'ranker', 'extractors'],
  recognise,
  stem: singular,
  space: ' ',
  // The Penn Treebank's tag set.
  wordClasses: wordClasses({
    noun: 'FW NN NNS NNP NNPS',
    verb: 'VB VBD VBG VBN VBP VBZ',
    adjective: 'JJ',
    adverb: 'RB',
  }),
  stopWords: `its she not no will says say told just one two last first year years when why so than
    may us off down against during without across among around until whether however though yet
    even every several ago according mr mrs ms dr people time day week month thing things lot
    dont doesnt didnt cant wont isnt im ive were theyre youre hers whose whom own again back
    monday tuesday wednesday thursday friday saturday sunday today yesterday photo photograph
    read share getty images advertisement`,
  honorifics: `mr, mrs, ms, miss, dr, prof, professor, sir, dame, president, vice president,
    prime minister, minister, chancellor, secretary, senator, sen, rep, governor, gov, mayor, judge,
    justice, general, gen, sgt, detective, officer, coach, captain, chief, ceo, pm, rev, cm, justices,
    chief minister, director, director-general, secretary-general, chairman, spokesperson, boss, star`,
  furniture: {
    labels: 'photo(?:graph)?|image|video|pic|credit|source|related|readmore|readnext|seealso',
    buttons: 'share(?:this)?(?:on)?|followuson',
    bylines: ['by', 'reporting', 'writing', 'editing'],
    credits: /^[^(]{0,30}\([\p{L}]{2,12}\)-|\((?:additional)?reportingby[^)]*\)/gu,
  },
}
