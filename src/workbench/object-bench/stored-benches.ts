import {
  BENCH_LIMITS,
  stepOf,
  type BenchRecording,
  type BenchStep,
} from '../../language/object-bench/steps.ts';
import { recallPersonal, rememberPersonal } from '../../platform/storage/people.ts';

const NAME = 'object-benches';
const VERSION = 1;
/** Past this many characters, the benches that were used longest ago are forgotten. */
const MOST_CHARACTERS = 100_000;

type Entry = BenchRecording & { readonly work: string };

function fieldsOf(value: unknown): Record<string, unknown> {
  return Object(value) as Record<string, unknown>;
}

function listOf(value: unknown): Record<string, unknown>[] {
  return Array.isArray(value) ? value.map(fieldsOf) : [];
}

function storedEntries(): Record<string, unknown>[] {
  try {
    const { version, benches } = fieldsOf(JSON.parse(recallPersonal(NAME) ?? '{}'));
    return version === VERSION ? listOf(benches) : [];
  } catch {
    return [];
  }
}

function readStoredStep({ code, answers }: Record<string, unknown>): BenchStep[] {
  if (typeof code !== 'string' || !stepOf(code)) return [];
  const given = listOf(answers).map(({ text, rank }) => ({
    text: String(text),
    rank: typeof rank === 'number' ? rank : undefined,
  }));
  return [{ code, answers: given }];
}

export function recallBench(work: string): BenchRecording | undefined {
  const { seed, steps } = storedEntries().find((entry) => entry.work === work) ?? {};
  if (!Number.isSafeInteger(seed)) return undefined;
  return { seed: seed as number, steps: listOf(steps).slice(0, BENCH_LIMITS.steps).flatMap(readStoredStep) };
}

/** For the person whose page this is, in this browser. Says whether it was stored. */
export function rememberBench(work: string, recording: BenchRecording): boolean {
  const own: Entry[] = recording.steps.length > 0 ? [{ work, ...recording }] : [];
  let room = MOST_CHARACTERS - JSON.stringify(own).length;
  if (room < 0) return false;
  const others = storedEntries().filter((entry) => {
    if (entry.work === work) return false;
    room -= JSON.stringify(entry).length;
    return room >= 0;
  });
  return rememberPersonal(NAME, JSON.stringify({ version: VERSION, benches: [...own, ...others] }));
}
