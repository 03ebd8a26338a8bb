// Names whose kind is beyond doubt. They add to the labelled text's names as examples for the
// gazetteer, and are of the sorts that it lacks: firms, clubs, agencies, foreign places and people.

export type KnownNames = Record<'PER' | 'LOC' | 'ORG', string[]>

export function list(names: string): string[] {
  return names.split(/,\s+/)
}
