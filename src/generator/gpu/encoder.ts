// The kernels that do what ../encoder.ts defines, in the order in which they run. Letters are the same.

import type { Kernel } from '../../nn/gpu/kernel.ts'
import { ACTIVATIONS, WEIGHT_AT } from '../../nn/gpu/wgsl/activations.ts'
import { PRODUCT } from '../../nn/gpu/wgsl/product.ts'
import { attending, SOFTMAX } from '../../nn/gpu/wgsl/softmax.ts'
import { ADD_PARTS } from '../../nn/gpu/wgsl/vector.ts'
import { BYPASS } from '../encoder.ts'
import { SPAN_ROLES, type Sizes } from '../parameters.ts'
import { declarations } from './tables.ts'

/** For a workgroup that takes one token: a lane for each token of the title, each quad or each role. */
const TOKEN_LANES = 64

/** The product's segments are the sequences, and it gives a GRU its inputs. */
const PROJECTION = /* wgsl */ `
  ${PRODUCT}
  fn hasRow(segment: u32, row: u32) -> bool { return row < sequences[segment].count; }

  fn store(segment: u32, row: u32, column: u32, value: vec4f) {
    projected[(sequences[segment].first + row) * 3u * WIDE + column] = value;
  }`

/** x_i = [token_i + word_i ; features_i], through the context's input weights or the title's. */
export function projectTokens(sizes: Sizes): Kernel {
  return {
    name: 'projectTokens',
    reads: { weights: 'vec4f', sequences: 'Sequence', tokens: 'Token', features: 'f32' },
    writes: { projected: 'vec4f' },
    code: /* wgsl */ `
      ${declarations(sizes)} ${PROJECTION}

      fn matrixOf(segment: u32) -> Matrix {
        let depth = 4u * EMBEDDING + given.features;
        if (segment < given.windows) {
          return Matrix(given.contextInput, given.contextBias, depth, 3u * WIDE);
        }
        return Matrix(given.titleInput, given.titleBias, depth, 3u * WIDE);
      }

      fn featureAt(token: u32, feature: u32) -> f32 {
        if (feature >= given.features) { return 0.0; }
        return features[token * given.features + feature];
      }

      fn operandAt(segment: u32, row: u32, quad: u32) -> vec4f {
        let i = sequences[segment].first + row;
        if (quad < EMBEDDING) {
          let at = given.embedding + quad;
          return weights[at + tokens[i].tokenRow * EMBEDDING] + weights[at + tokens[i].wordRow * EMBEDDING];
        }
        let f = 4u * (quad - EMBEDDING);
        return vec4f(featureAt(i, f), featureAt(i, f + 1u), featureAt(i, f + 2u), featureAt(i, f + 3u));
      }`,
  }
}

/** For one token: its similarities S_ij, their softmax, a_i and its salience. `h` holds q too. */
export function attendToTitle(sizes: Sizes): Kernel {
  return {
    name: 'attendToTitle',
    reads: {
      weights: 'vec4f',
      articles: 'Article',
      sequences: 'Sequence',
      tokens: 'Token',
      h: 'vec4f',
    },
    writes: { a: 'vec4f', salience: 'f32', contextToTitle: 'f32' },
    lanes: TOKEN_LANES,
    code: /* wgsl */ `
      ${declarations(sizes)} ${SOFTMAX} ${ADD_PARTS} ${attending('h')}
      var<private> similarity: f32;
      var<private> firstPair: u32;

      fn logitOf(j: u32) -> f32 { return similarity; }
      fn keepShare(j: u32, share: f32) { contextToTitle[firstPair + j] = share; }

      fn run(group: vec3u) {
        let i = group.x;
        let article = articles[sequences[tokens[i].sequence].article];
        let j = article.titleFirst + min(lane, article.titleCount - 1u);
        firstPair = article.firstPair + (i - article.first) * article.titleCount;
        var ofContext = 0.0;
        for (var k = 0u; k < WIDE; k++) {
          let own = h[i * WIDE + k];
          let toTitle = own * weights[given.similarityProduct + k] + weights[given.similarityTitle + k];
          similarity += dot(toTitle, h[j * WIDE + k]);
          ofContext += dot(own, weights[given.similarityContext + k]);
        }
        let attended = attend(article.titleFirst, article.titleCount, WIDE);
        if (lane < WIDE) { a[i * WIDE + lane] = attended; }
        if (lane == 0u) { salience[i] = softmaxParts[0].x + ofContext; }
      }`,
  }
}

/** b: a window's h under the softmax of its salience. */
export function attendToContext(sizes: Sizes): Kernel {
  return {
    name: 'attendToContext',
    reads: { sequences: 'Sequence', h: 'vec4f', salience: 'f32' },
    writes: { b: 'vec4f' },
    code: /* wgsl */ `
      ${declarations(sizes)} ${SOFTMAX} ${ADD_PARTS} ${attending('h')}
      var<private> first: u32;

      fn logitOf(at: u32) -> f32 { return salience[first + at]; }
      fn keepShare(at: u32, share: f32) {}

      fn run(group: vec3u) {
        let sequence = sequences[group.x];
        first = sequence.first;
        let attended = attend(sequence.first, sequence.count, WIDE);
        if (lane < WIDE) { b[group.x * WIDE + lane] = attended; }
      }`,
  }
}

/** g_i = [h_i ; a_i ; h_i * a_i ; h_i * b], through the merge layer's input weights. */
export function projectMerge(sizes: Sizes): Kernel {
  return {
    name: 'projectMerge',
    reads: { weights: 'vec4f', sequences: 'Sequence', h: 'vec4f', a: 'vec4f', b: 'vec4f' },
    writes: { projected: 'vec4f' },
    code: /* wgsl */ `
      ${declarations(sizes)} ${PROJECTION}

      fn matrixOf(segment: u32) -> Matrix {
        return Matrix(given.mergeInput, given.mergeBias, 16u * WIDE, 3u * WIDE);
      }

      fn operandAt(segment: u32, row: u32, quad: u32) -> vec4f {
        let at = (sequences[segment].first + row) * WIDE + quad % WIDE;
        if (quad < WIDE) { return h[at]; }
        if (quad < 2u * WIDE) { return a[at]; }
        if (quad < 3u * WIDE) { return h[at] * a[at]; }
        return h[at] * b[segment * WIDE + quad % WIDE];
      }`,
  }
}

/** For one token: m_i, in the place of the merge layer's state, and its roles in a span. */
export function remember(sizes: Sizes): Kernel {
  return {
    name: 'remember',
    reads: { weights: 'vec4f', h: 'vec4f' },
    writes: { memory: 'vec4f', spanRoles: 'f32' },
    lanes: TOKEN_LANES,
    code: /* wgsl */ `
      ${declarations(sizes)} ${ACTIVATIONS} ${WEIGHT_AT}
      const ROLES = ${SPAN_ROLES}u;
      var<workgroup> m: array<vec4f, WIDE>;

      fn run(group: vec3u) {
        if (lane < WIDE) {
          let at = group.x * WIDE + lane;
          m[lane] = ${BYPASS} * h[at] + ${1 - BYPASS} * memory[at];
          memory[at] = m[lane];
        }
        workgroupBarrier();
        if (lane < ROLES) {
          var logit = weightAt(given.spanBias, lane);
          for (var k = 0u; k < WIDE; k++) { logit += dot(m[k], weights[given.spanWeight + lane * WIDE + k]); }
          spanRoles[group.x * ROLES + lane] = sigmoid(logit);
        }
      }`,
  }
}
