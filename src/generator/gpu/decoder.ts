// The kernels that do what ../decoder.ts defines.

import type { Kernel } from '../../nn/gpu/kernel.ts'
import { ACTIVATIONS, WEIGHT_AT } from '../../nn/gpu/wgsl/activations.ts'
import { PRODUCT } from '../../nn/gpu/wgsl/product.ts'
import { attending, SOFTMAX } from '../../nn/gpu/wgsl/softmax.ts'
import { ADD_PARTS, vectorProducts } from '../../nn/gpu/wgsl/vector.ts'
import type { Sizes } from '../parameters.ts'
import { END } from '../vocabulary.ts'
import { beamDeclarations } from './beam.ts'

function overMemory(sizes: Sizes): string {
  return /* wgsl */ `
    ${beamDeclarations(sizes)} ${ACTIVATIONS} ${WEIGHT_AT} ${SOFTMAX} ${ADD_PARTS}
    ${attending('memory')} ${vectorProducts(Math.max(sizes.hidden, sizes.embedding / 2))}`
}

/** For one article, `toSource` and `startState`: a row for each style, as if it had just chosen END. */
export function startBeam(sizes: Sizes): Kernel {
  return {
    name: 'startBeam',
    reads: {
      weights: 'vec4f',
      articles: 'Article',
      tokens: 'Token',
      memory: 'vec4f',
      salience: 'f32',
    },
    // An article's summary is its styles' logits, and then its title-to-context attention.
    writes: { summaries: 'f32', states: 'vec4f', choices: 'Choice' },
    code: /* wgsl */ `
      ${overMemory(sizes)}
      var<private> first: u32;
      var<private> firstShare: u32;
      var<private> isSalient: bool;

      fn logitOf(at: u32) -> f32 {
        return tokens[first + at].bias + select(0.0, salience[first + at], isSalient);
      }

      fn keepShare(at: u32, share: f32) {
        if (isSalient) { summaries[firstShare + at] = share; }
      }

      fn run(group: vec3u) {
        let article = articles[group.x];
        let summary = article.first + group.x * given.styles;
        first = article.first;
        firstShare = summary + given.styles;
        let mean = attend(article.first, article.count, WIDE);
        isSalient = true;
        let salient = attend(article.first, article.count, WIDE);
        if (lane < WIDE) {
          operand[lane] = mean;
          operand[WIDE + lane] = salient;
        }
        let sum = multiply(given.startWeight, 2u * WIDE, WIDE, WIDE);

        for (var style = 0u; style < given.styles; style++) {
          let logit = dotWith(given.styleWeight + style * 2u * WIDE, 2u * WIDE);
          let state = stateAt(0u, group.x, style);
          if (lane < WIDE) { states[state + lane] = tanh4(sum + weights[given.startBias + lane]); }
          if (lane < EMBEDDING) {
            states[state + OUTPUT + lane] = vec4f();
            states[state + STYLE + lane] = weights[given.styleEmbedding + style * EMBEDDING + lane];
          }
          if (lane == 0u) {
            summaries[summary + style] = logit + weightAt(given.styleBias, style);
            choices[rowAt(0u, group.x, style)] = Choice(1.0, style, ${END}u, ${END}u);
          }
        }
      }`,
  }
}

/** For one row, the whole of `decodeStep`, and the copy gate. */
export function decodeStep(sizes: Sizes): Kernel {
  return {
    name: 'decodeStep',
    reads: {
      weights: 'vec4f',
      articles: 'Article',
      tokens: 'Token',
      memory: 'vec4f',
      choices: 'Choice',
    },
    writes: { states: 'vec4f', attention: 'f32', outcomes: 'Outcome' },
    code: /* wgsl */ `
      ${overMemory(sizes)}
      var<private> firstShare: u32;

      fn logitOf(at: u32) -> f32 { return attention[firstShare + at]; }
      fn keepShare(at: u32, share: f32) { attention[firstShare + at] = share; }

      // The gates are reset, update and candidate.
      fn inputTo(gate: u32) -> vec4f {
        return multiply(given.decoderInput + gate * WIDE, 2u * EMBEDDING, WIDE, 3u * WIDE)
          + weights[given.decoderBias + gate * WIDE + lane % WIDE];
      }

      fn gruCell(before: vec4f) -> vec4f {
        let toReset = inputTo(0u);
        let toUpdate = inputTo(1u);
        let toCandidate = inputTo(2u);
        if (lane < WIDE) { operand[lane] = before; }
        let reset = sigmoid4(toReset + multiply(given.decoderGates, WIDE, WIDE, 2u * WIDE));
        let update = sigmoid4(toUpdate + multiply(given.decoderGates + WIDE, WIDE, WIDE, 2u * WIDE));
        if (lane < WIDE) { operand[lane] = reset * before; }
        let candidate = tanh4(toCandidate + multiply(given.decoderCandidate, WIDE, WIDE, WIDE));
        return candidate + update * (before - candidate);
      }

      fn scorePlaces(article: Article, hidden: vec4f, lastId: u32) {
        if (lane < WIDE) { operand[lane] = hidden; }
        let bonus = dotWith(given.followWeight, WIDE) + weights[given.followBias].x;
        let query = multiply(given.queryWeight, WIDE, WIDE, WIDE);
        if (lane < WIDE) { operand[lane] = query; }
        workgroupBarrier();
        for (var at = lane; at < article.count; at += LANES) {
          let i = article.first + at;
          var sums = vec4f();
          for (var k = 0u; k < WIDE; k++) { sums += operand[k] * memory[i * WIDE + k]; }
          let follows = at > 0u && tokens[i - 1u].id == lastId;
          attention[firstShare + at] = dot(sums, vec4f(1.0)) + select(0.0, bonus, follows) + tokens[i].bias;
        }
      }

      fn run(group: vec3u) {
        let row = rowAt(given.step, group.y, group.x);
        let choice = choices[row];
        if (choice.probability == 0.0) { return; }
        let article = articles[group.y];
        let before = stateAt(given.step, group.y, choice.parent);
        let after = stateAt(given.step + 1u, group.y, group.x);
        firstShare = attentionAt(article, group.x);

        if (lane < EMBEDDING) {
          let style = states[before + STYLE + lane];
          states[after + STYLE + lane] = style;
          operand[lane] = weights[given.embedding + choice.embeddingRow * EMBEDDING + lane] + style;
          operand[EMBEDDING + lane] = states[before + OUTPUT + lane];
        }
        let hidden = gruCell(states[before + lane % WIDE]);
        scorePlaces(article, hidden, choice.id);
        let attended = attend(article.first, article.count, WIDE);

        if (lane < WIDE) {
          states[after + lane] = hidden;
          operand[lane] = attended;
          operand[WIDE + lane] = hidden;
        }
        let sum = multiply(given.outputWeight, 2u * WIDE, EMBEDDING, EMBEDDING);
        if (lane < EMBEDDING) {
          operand[lane] = tanh4(sum + weights[given.outputBias + lane]);
          states[after + OUTPUT + lane] = operand[lane];
        }
        let copyGate = sigmoid(dotWith(given.copyWeight, EMBEDDING) + weights[given.copyBias].x);
        if (lane == 0u) { outcomes[row].copyGate = copyGate; }
      }`,
  }
}

/** The logits of the written tokens. The product's segments are the articles. */
export function readOut(sizes: Sizes): Kernel {
  return {
    name: 'readOut',
    reads: { weights: 'vec4f', articles: 'Article', choices: 'Choice', states: 'vec4f' },
    writes: { logits: 'vec4f' },
    code: /* wgsl */ `
      ${beamDeclarations(sizes)} ${PRODUCT}

      fn matrixOf(article: u32) -> Matrix {
        let columns = (given.written + 3u) / 4u;
        return Matrix(given.vocabularyWeight, given.vocabularyBias, 4u * EMBEDDING, columns);
      }

      fn hasRow(article: u32, row: u32) -> bool {
        return row < given.width && choices[rowAt(given.step, article, row)].probability > 0.0;
      }

      fn operandAt(article: u32, row: u32, quad: u32) -> vec4f {
        return states[stateAt(given.step + 1u, article, row) + OUTPUT + quad];
      }

      fn store(article: u32, row: u32, column: u32, value: vec4f) {
        logits[logitsAt(articles[article], row) / 4u + column] = value;
      }`,
  }
}
