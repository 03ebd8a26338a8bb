// The kernels that do what `chooseNext` defines: each row offers its best, and each article picks
// among its rows' offers. Nothing below the search's floor is chosen, so a finished beam costs nothing.

import type { Kernel } from '../../nn/gpu/kernel.ts'
import { SOFTMAX } from '../../nn/gpu/wgsl/softmax.ts'
import { TOP_K } from '../../nn/gpu/wgsl/top-k.ts'
import type { Sizes } from '../parameters.ts'
import { END } from '../vocabulary.ts'
import { beamDeclarations } from './beam.ts'

/** Turns a row's logits into probabilities in place. Each lane reads only those that it wrote. */
export function offerNext(sizes: Sizes): Kernel {
  return {
    name: 'offerNext',
    reads: {
      articles: 'Article',
      starts: 'u32',
      positions: 'u32',
      choices: 'Choice',
      attention: 'f32',
    },
    writes: { logits: 'f32', outcomes: 'Outcome', offers: 'Offer' },
    code: /* wgsl */ `
      ${beamDeclarations(sizes)} ${SOFTMAX} ${TOP_K}
      const END = ${END}u;
      var<private> firstLogit: u32;

      fn logitOf(id: u32) -> f32 { return logits[firstLogit + id]; }
      fn scoreOf(id: u32) -> f32 { return logits[firstLogit + id]; }

      fn run(group: vec3u) {
        let row = rowAt(given.step, group.y, group.x);
        let prior = choices[row].probability;
        if (prior == 0.0) { return; }
        let article = articles[group.y];
        let firstShare = attentionAt(article, group.x);
        let copyGate = outcomes[row].copyGate;
        firstLogit = logitsAt(article, group.x);
        let terms = softmaxTerms(given.written);

        for (var id = lane; id < article.idCount; id += LANES) {
          var copied = 0.0;
          for (var at = starts[article.firstId + id]; at < starts[article.firstId + id + 1u]; at++) {
            copied += attention[firstShare + positions[at]];
          }
          var generated = 0.0;
          if (id < given.written) { generated = shareOf(logitOf(id), terms); }
          let probability = prior * ((1.0 - copyGate) * generated + copyGate * copied);
          if (id == END) { outcomes[row].ending = probability; }
          let isOffered = id > END && probability >= bitcast<f32>(given.floor);
          logits[firstLogit + id] = select(0.0, probability, isOffered);
        }

        findBest(article.idCount, given.width);
        if (lane < given.width) {
          offers[rowAt(0u, group.y, group.x) * given.width + lane] = Offer(best[lane].score, best[lane].index);
        }
      }`,
  }
}

/** Makes the next step's rows. Those that it leaves alone keep their zeros. */
export function chooseNext(sizes: Sizes): Kernel {
  return {
    name: 'chooseNext',
    reads: {
      articles: 'Article',
      tokens: 'Token',
      starts: 'u32',
      positions: 'u32',
      offers: 'Offer',
    },
    writes: { choices: 'Choice' },
    code: /* wgsl */ `
      ${beamDeclarations(sizes)} ${TOP_K}
      var<private> firstRow: u32;
      var<private> firstOffer: u32;

      fn scoreOf(index: u32) -> f32 {
        if (choices[firstRow + index / given.width].probability == 0.0) { return 0.0; }
        return offers[firstOffer + index].probability;
      }

      // A token that can only be copied may still have an embedding, which its first place knows.
      fn embeddingRowOf(article: Article, id: u32) -> u32 {
        if (id < given.written) { return id; }
        return tokens[article.first + positions[starts[article.firstId + id]]].tokenRow;
      }

      fn run(group: vec3u) {
        firstRow = rowAt(given.step, group.x, 0u);
        firstOffer = rowAt(0u, group.x, 0u) * given.width;
        findBest(given.width * given.width, given.width);
        if (lane < given.width && best[lane].score > 0.0) {
          let chosen = best[lane];
          let id = offers[firstOffer + chosen.index].id;
          choices[rowAt(given.step + 1u, group.x, lane)] =
            Choice(chosen.score, chosen.index / given.width, id, embeddingRowOf(articles[group.x], id));
        }
      }`,
  }
}
