// The Vietnamese pack.

import type { Recipe } from '../../src/training/recipe.ts'
import { knownNames } from './known-names.ts'

export const recipe: Recipe = {
  sources: {
    'vi/train.jsonl.gz':
      "Mostly VnExpress and Zing, 2012-22, with their tags. GitHub: bqcuong/vne-crawler, ThanhChinhBK/vietnews, phuocvtran/multidocsum, Vlus06's VietOnlineNews, leduchuy20/crawl_news and smaller crawls",
    'vi/train-short.jsonl.gz': 'Titles and leads with tags, from the same crawls',
    'vi/dev.jsonl.gz': 'From the same crawls',
    'vi/untagged.jsonl.gz':
      'Some 110 outlets. GitHub: ThanhChinhBK/vietnews, cauhamau/crawl_vnexpress, dzungcamlang/crawler_baomoi',
    'vi/recent.jsonl.gz':
      'Mostly Dân trí, VnExpress and VnEconomy, 2023-26. GitHub: diata0210/ML-VietNews-Classifier, duongnghia222/News_classification, PeterDingVN/vneconomy_articles_scraper and smaller crawls',
    'vi/graded-train.jsonl.gz': 'From the last two, model-labelled',
    'vi/graded-dev.jsonl.gz': 'Tuổi Trẻ, model-labelled',
    'vi/vlsp2016-*.conll.gz': 'The VLSP 2016 organisers. GitHub: undertheseanlp/ner',
    'vi/words-wiktionary.txt.gz': 'Wiktionary headwords. GitHub: undertheseanlp/resources',
  },
  tagger: {
    spacing: { compounds: true },
    labelled: ['vi/vlsp2016-train.conll.gz'],
    dictionaries: ['vi/words-wiktionary.txt.gz'],
    plainText: 'vi/untagged.jsonl.gz',
    knownNames,
    heldOut: {
      'vlsp2016-dev': 'vi/vlsp2016-dev.conll.gz',
      'vlsp2016-test': 'vi/vlsp2016-test.conll.gz',
    },
  },
  base: {
    // The short ones have no body, so some of their tags look absent that were not.
    tagged: [{ file: 'vi/train.jsonl.gz' }, { file: 'vi/train-short.jsonl.gz', share: 0.6 }],
    untagged: ['vi/untagged.jsonl.gz'],
    dev: 'vi/dev.jsonl.gz',
    vocabulary: 21_000,
    window: 1024,
    epochs: 10,
  },
  graded: {
    train: 'vi/graded-train.jsonl.gz',
    labelled: ['vi/recent.jsonl.gz', 'vi/untagged.jsonl.gz', 'vi/train.jsonl.gz'],
    dev: 'vi/graded-dev.jsonl.gz',
    opening: 512,
    epochs: 3,
  },
  extractors: { tagged: { file: 'vi/train.jsonl.gz', stride: 2 } },
}
