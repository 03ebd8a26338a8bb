// Score-and-select in two dispatches: a workgroup for each beam scores every id and keeps its best,
// and then a single workgroup picks among those.

import type { WebGPUBackend } from '@tensorflow/tfjs-backend-webgpu'
import type { TensorInfo } from '@tensorflow/tfjs-core'
import { pooledSize } from '../copy-source.ts'
import { CHOICE_FLOATS, END, type SelectAttrs, type SelectInputs, stepSizes } from '../select.ts'
import { MAX_WORKGROUP, runShader } from './shader.ts'
import { SOFTMAX } from './softmax.ts'
import { TOP_K } from './top-k.ts'

// A beam's row holds (probability, id) for each of its best, and then the score of every id.
const ROW = /* wgsl */ `
  const END = ${END};
  fn choiceAt(beam: i32, rank: i32) -> i32 { return beam * uniforms.stride + 2 * rank; }
  fn scoreAt(beam: i32, id: i32) -> i32 { return choiceAt(beam, uniforms.width) + id; }`

const SCORE_BEAMS = /* wgsl */ `
  ${ROW}
  ${TOP_K}
  ${SOFTMAX}

  fn scoreOf(id: i32) -> f32 {
    return select(result[scoreAt(i32(workgroupId.x), id)], 0.0, id <= END);
  }

  fn logitOf(id: i32) -> f32 {
    return max(logits[i32(workgroupId.x) * uniforms.vocabulary + id], LOWEST);
  }

  fn main(index: i32) {
    let lane = i32(localIndex);
    let beam = i32(workgroupId.x);
    let terms = softmaxTerms(uniforms.vocabulary);
    let generate = prior[beam] * (1.0 - copyGate[beam]) / terms.y;
    let copy = prior[beam] * copyGate[beam];

    // Each invocation later reads only the scores that it wrote itself.
    for (var id = lane; id < uniforms.idCount; id += LANES) {
      var score = 0.0;
      if (id >= END && prior[beam] > 0.0) {
        for (var at = starts[id]; at < starts[id + 1]; at++) {
          score += attention[beam * uniforms.tokens + positions[at]];
        }
        score *= copy;
        if (id < uniforms.vocabulary) { score += generate * relative(logitOf(id), terms.x); }
      }
      result[scoreAt(beam, id)] = score;
    }

    findBest(uniforms.idCount, uniforms.width);
    if (lane < uniforms.width) {
      result[choiceAt(beam, lane)] = best[lane].score;
      result[choiceAt(beam, lane) + 1] = f32(best[lane].index);
    }
  }`

const MERGE_BEAMS = /* wgsl */ `
  ${ROW}
  ${TOP_K}
  const CHOICE = ${CHOICE_FLOATS};

  fn scoreOf(index: i32) -> f32 {
    return rows[choiceAt(index / uniforms.width, index % uniforms.width)];
  }

  fn main(index: i32) {
    let lane = i32(localIndex);
    findBest(uniforms.beams * uniforms.width, uniforms.width);
    if (lane < uniforms.width) {
      let beam = best[lane].index / uniforms.width;
      result[CHOICE * lane] = best[lane].score;
      result[CHOICE * lane + 1] = f32(beam);
      result[CHOICE * lane + 2] = rows[choiceAt(beam, best[lane].index % uniforms.width) + 1];
    }
    for (var beam = lane; beam < uniforms.beams; beam += LANES) {
      result[CHOICE * uniforms.width + beam] = rows[scoreAt(beam, END)];
    }
  }`

export function selectKernel(call: {
  backend: WebGPUBackend
  inputs: SelectInputs
  attrs: SelectAttrs
}): TensorInfo {
  const { logits, attention, copyGate, prior, starts, positions } = call.inputs
  const { beams, vocabulary, tokens } = stepSizes(call.inputs)
  const { width, idCount } = call.attrs
  const stride = 2 * width + idCount

  const rows = runShader(call.backend, {
    key: 'scoreBeams',
    code: SCORE_BEAMS,
    inputs: { logits, attention, copyGate, prior, starts, positions },
    uniforms: { vocabulary, tokens, idCount, width, stride },
    workgroupSize: MAX_WORKGROUP,
    workgroups: [beams],
    result: [pooledSize(beams * stride)],
  })
  const selection = runShader(call.backend, {
    key: 'mergeBeams',
    code: MERGE_BEAMS,
    inputs: { rows },
    uniforms: { beams, width, stride },
    workgroupSize: MAX_WORKGROUP,
    workgroups: [1],
    result: [CHOICE_FLOATS * width + beams],
  })
  call.backend.disposeData(rows.dataId)
  return selection
}
