// What the tagger's labels mean: VLSP's for Vietnamese, the Penn Treebank's for English and,
// in lower case, jieba's for Chinese.

const TAGS = {
  noun: ['N', 'NN', 'NNS', 'n', 'ng', 'vn', 'an', 's', 'f', 't', 'tg'],
  properNoun: ['Np', 'NNP', 'NNPS', 'nr', 'nrt', 'nrfg', 'ns', 'nt', 'nz'],
  classifier: ['Nc', 'q'],
  unit: ['Nu'],
  abbreviation: ['Ny', 'Vy', 'j'],
  verb: ['V', 'VB', 'VBD', 'VBG', 'VBN', 'VBP', 'VBZ', 'v', 'vd', 'vg', 'vi', 'vq'],
  auxiliary: ['MD'],
  adjective: ['A', 'JJ', 'JJR', 'JJS', 'a', 'ad', 'ag', 'b', 'z'],
  adverb: ['R', 'RB', 'RBR', 'RBS', 'WRB', 'd', 'df', 'dg'],
  pronoun: ['P', 'PRP', 'PRP$', 'WP', 'WP$', 'EX', 'r', 'rr', 'rz', 'rg'],
  determiner: ['L', 'DT', 'PDT', 'WDT'],
  numeral: ['M', 'CD', 'm', 'mq', 'mg'],
  preposition: ['E', 'IN', 'p'],
  conjunction: ['C', 'CC', 'c'],
  particle: ['T', 'RP', 'TO', 'POS', 'u', 'ud', 'ug', 'uj', 'ul', 'uv', 'uz', 'y'],
  interjection: ['I', 'UH', 'e', 'o'],
  affix: ['Z', 'AFX', 'h', 'k'],
  foreign: ['FW', 'eng'],
  punctuation: ['CH', '.', ',', ':', '$', "''", '``', '-LRB-', '-RRB-', 'HYPH', 'NFP', 'SYM', 'x'],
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
