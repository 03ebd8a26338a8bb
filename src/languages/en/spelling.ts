// British spellings as American ones, so that a word has one key on both sides of the Atlantic.

const RESPELLINGS: [RegExp, string][] = [
  [
    /(arm|behavi|col|endeav|fav|flav|harb|hon|hum|lab|neighb|od|parl|rig|rum|savi|splend|tum|val|vap|vig)our/,
    '$1or',
  ],
  [/(calib|cent|fib|lit|meag|met|sab|somb|spect|theat)re(s?)$/, '$1er$2'],
  [/(defen|licen|offen|preten)ce/, '$1se'],
  [
    /(?<!prom|prem|xpert|dvert|xerc|chand|sunr|parad|prec|conc|^den)(?<=[a-z]{2}(?:[aeiou][cdglmnrst]|gn|nd|rd|rg|th))is(e[drs]?|ers|ing|ations?|ational)$/,
    'iz$1',
  ],
  [/(anal|catal|paral)ys(e[dr]?|ing)$/, '$1yz$2'],
  [/(cance|counse|fue|jewe|labe|leve|mode|signa|trave)ll(ed|ing|[eo]rs?)$/, '$1l$2'],
  [/^(p|an|gyn|leuk|h|orthop|encyclop)ae(?=di|mi|mo|col|sth)/, '$1e'],
  [/^(f|diarrh|)oe(?=t[au]|a$|str|soph)/, '$1e'],
  [/^(anal|catal)ogue/, '$1og'],
  [/^(program|gram|kilogram)me(s?)$/, '$1$2'],
]
const WORDS = new Map(
  `aeroplane airplane, ageing aging, aluminium aluminum, artefact artifact, artefacts artifacts,
  cheque check, cheques checks, enrolment enrollment, grey gray, jewellery jewelry, judgement judgment,
  kerb curb, manoeuvre maneuver, manoeuvres maneuvers, mould mold, plough plow, practise practice,
  sceptic skeptic, sceptical skeptical, sulphur sulfur, tyre tire, tyres tires`
    .split(/,\s+/)
    .map((pair) => pair.split(' ') as [string, string]),
)
/** Most keys need no closer look. */
const MAY_DIFFER = /our|res?$|nce|[iy]s[eia]|ll[eio]|[ao]e|ogue|mme/

export function americanised(key: string): string {
  const word = WORDS.get(key) ?? key
  if (!MAY_DIFFER.test(word)) return word
  return RESPELLINGS.reduce((spelled, rule) => spelled.replace(...rule), word)
}
