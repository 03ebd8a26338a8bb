// English plurals.

/** The first that matches gives the singular; the order matters. */
const PLURALS: [RegExp, string][] = [
  [/^(news|series|species)$/, '$1'],
  [/^(bus|gas)es$/, '$1'],
  [/^(viru|campu|bonu|censu|statu|len|octopu|minibu)s(?:es)?$/, '$1'],
  [/((?:mov|cook|rook|zomb|calor|self|hood|smooth|brown|auss|ind|book|goal|hipp)ie)s$/, '$1'],
  [/((?:^|head|heart|tooth)ache|niche|avalanche|cache|porsche)s$/, '$1'],
  [/^([a-z]+[^aeiou])ies$/, '$1y'],
  [/^([a-z]+(?:ss|x|ch|sh))es$/, '$1'],
  [/((?:her|tomat|potat|volcan|tornad|mosquit|carg|embarg|vet|ech|torped)o)es$/, '$1'],
  [/^([a-z]{2,}[a-rt-z])s$/, '$1'],
]

/** Takes a folded word. */
export function singular(word: string): string {
  if (!word.endsWith('s')) return word
  const rule = PLURALS.find(([plural]) => plural.test(word))
  return rule ? word.replace(...rule) : word
}
