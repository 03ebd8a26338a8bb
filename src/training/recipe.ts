// What a recipe says: all that a language's pack is made from. Each is recipes/<language>/recipe.ts.
// Corpora are named by their paths within the data folder.

import type { PackLanguage } from '../languages/index.ts'
import type { ExtractorsRecipe } from './extractors/part.ts'
import type { TaggerRecipe } from './tagger/part.ts'

export interface Recipe {
  /** Where each corpus comes from. */
  sources: Record<string, string>
  /** Left out where the language's reader needs no tagger. */
  tagger?: TaggerRecipe
  base: BaseRecipe
  graded: GradedRecipe
  extractors: ExtractorsRecipe
}

/** The generator's first stage, on publishers' own tags. */
export interface BaseRecipe {
  /** `share` is the chance that an article takes part in an epoch. */
  tagged: { file: string; share?: number }[]
  /** Further text for the embeddings. */
  untagged: string[]
  dev: string
  /** Tokens and words that have an embedding. */
  vocabulary: number
  /** Tokens that the generator reads in one pass. */
  window: number
  epochs: number
}

/** What the default list aims at. */
export interface GradedRecipe {
  train: string
  /** The corpora that the recipe's own labels.txt.gz is joined to. */
  labelled: string[]
  dev: string
  /** Texts of another kind, which keep their own way of tagging. */
  abstracts?: { train: string; dev: string }
  /** The generator learns from this many tokens of each article: about what was read to label it. */
  opening: number
  epochs: number
}

export function recipeFile(language: PackLanguage, name: string): URL {
  return new URL(`../../recipes/${language}/${name}`, import.meta.url)
}

export async function readRecipe(language: PackLanguage): Promise<Recipe> {
  const module = (await import(recipeFile(language, 'recipe.ts').href)) as { recipe: Recipe }
  return module.recipe
}
