// What the tagger's labels mean: VLSP's for Vietnamese, Universal Dependencies' for English and,
// in lower case, jieba's for Chinese.

const TAGS = {
  noun: ['N', 'NOUN', 'n', 'ng', 'vn', 'an', 's', 'f', 't', 'tg'],
  properNoun: ['Np', 'PROPN', 'nr', 'nrt', 'nrfg', 'ns', 'nt', 'nz'],
  classifier: ['Nc', 'q'],
  unit: ['Nu'],
  abbreviation: ['Ny', 'Vy', 'j'],
  verb: ['V', 'VERB', 'v', 'vd', 'vg', 'vi', 'vq'],
  auxiliary: ['AUX'],
  adjective: ['A', 'ADJ', 'a', 'ad', 'ag', 'b', 'z'],
  adverb: ['R', 'ADV', 'd', 'df', 'dg'],
  pronoun: ['P', 'PRON', 'r', 'rr', 'rz', 'rg'],
  determiner: ['L', 'DET'],
  numeral: ['M', 'NUM', 'm', 'mq', 'mg'],
  preposition: ['E', 'ADP', 'p'],
  conjunction: ['C', 'CCONJ', 'SCONJ', 'c'],
  particle: ['T', 'PART', 'u', 'ud', 'ug', 'uj', 'ul', 'uv', 'uz', 'y'],
  interjection: ['I', 'INTJ', 'e', 'o'],
  affix: ['Z', 'h', 'k'],
  foreign: ['FW', 'eng'],
  punctuation: ['CH', 'PUNCT', 'SYM', 'x'],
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
