// What the tagger's labels mean: VLSP's for Vietnamese, Universal Dependencies' for English.

const TAGS = {
  noun: ['N', 'NOUN'],
  properNoun: ['Np', 'PROPN'],
  classifier: ['Nc'],
  unit: ['Nu'],
  abbreviation: ['Ny', 'Vy'],
  verb: ['V', 'VERB'],
  auxiliary: ['AUX'],
  adjective: ['A', 'ADJ'],
  adverb: ['R', 'ADV'],
  pronoun: ['P', 'PRON'],
  determiner: ['L', 'DET'],
  numeral: ['M', 'NUM'],
  preposition: ['E', 'ADP'],
  conjunction: ['C', 'CCONJ', 'SCONJ'],
  particle: ['T', 'PART'],
  interjection: ['I', 'INTJ'],
  affix: ['Z'],
  foreign: ['FW'],
  punctuation: ['CH', 'PUNCT', 'SYM'],
  person: ['PER'],
  place: ['LOC'],
  organisation: ['ORG'],
  otherName: ['MISC'],
  other: ['X'],
}
export type WordClass = keyof typeof TAGS

export function wordClassOf(tag: string): WordClass {
  return (Object.keys(TAGS) as WordClass[]).find((name) => TAGS[name].includes(tag)) ?? 'other'
}
