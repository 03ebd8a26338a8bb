// The Chinese pack. Only the extractors' title head meets the partisan corpus, and it learns no word.

import type { Recipe } from '../../src/training/recipe.ts'

export const recipe: Recipe = {
  sources: {
    'zh/recent.jsonl.gz':
      "2023-26 news of CNA, with its tags, and of eleven other outlets. GitHub: Justin21523/news-information-retrieval-system, agora0's archives, exposir/RSS, wodewoping-png/news-spider",
    'zh/graded-train.jsonl.gz': 'From the same crawls, model-labelled',
    'zh/graded-dev.jsonl.gz': 'Four other outlets, model-labelled',
    'zh/untagged.jsonl.gz':
      "China News Service, People's Daily, Sohu and Sina. GitHub: 01joy/news-search-engine and its forks, iamxiatian/data",
    'zh/tagged-train.jsonl.gz': 'The Epoch Times. GitHub: epic-marker/epoch-news and other mirrors',
    'zh/headlines-train.jsonl.gz':
      'Finance wires, CCTV and Weibo. GitHub: echo-stacker/cailianshe-daily-archive, DuckBurnIncense/xin-wen-lian-bo, cyang03/CHECKED, wangle1218/text-summarization',
    'zh/hownet.jsonl.gz': "Dong and Dong's HowNet. GitHub: thunlp/SE-WRL, thunlp/sememe_prediction",
  },
  base: {
    tagged: [{ file: 'zh/recent.jsonl.gz' }],
    untagged: ['zh/untagged.jsonl.gz'],
    dev: 'zh/graded-dev.jsonl.gz',
    vocabulary: 23_000,
    window: 640,
    epochs: 3,
  },
  graded: {
    train: 'zh/graded-train.jsonl.gz',
    labelled: ['zh/recent.jsonl.gz', 'zh/untagged.jsonl.gz'],
    dev: 'zh/graded-dev.jsonl.gz',
    opening: 576,
    epochs: 5,
  },
  extractors: {
    tagged: { file: 'zh/tagged-train.jsonl.gz', stride: 1 },
    untagged: { file: 'zh/untagged.jsonl.gz', stride: 1 },
    ownVectors: true,
  },
}
