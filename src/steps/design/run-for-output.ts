import type { Sandbox } from '../../../sandbox/sandbox.ts';
import { compile } from '../../language/compile.ts';
import { playOnce } from '../../packs/judging/play-once.ts';
import type { RunForOutput } from './model/try-values.ts';

export function runsIn(sandbox: Sandbox): RunForOutput {
  return async (text) => {
    const { compiled } = compile({ text });
    const play = { keys: '', seed: 1, answers: [] };
    const [observation] = compiled ? await playOnce({ sandbox }, compiled, play) : [];
    return { output: observation?.lines ?? [], failed: !observation || observation.error !== undefined };
  };
}
