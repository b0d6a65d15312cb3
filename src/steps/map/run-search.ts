import type { Driver } from '../../../sandbox/driver.ts';
import type { Machine } from '../../../sandbox/machine.ts';
import type { Sandbox } from '../../../sandbox/sandbox.ts';
import { checkText } from '../../packs/words/checks.ts';
import { phrase } from '../../platform/i18n/message.ts';
import type { Compiled } from '../../language/compile.ts';
import type { Cell } from '../../maps/grid.ts';
import { asPath } from '../../maps/path-rules.ts';
import type { Failure } from '../../packs/verdict.ts';
import { errorFailure } from '../../packs/judging/compare.ts';
import guestCode from './guest-search.ts?guest';
import type { SearchRequest } from './guest-search.ts';

/** The main program may show a whole search first, slowly. */
const LONGEST_MAIN_MS = 3_600_000;

export interface Outcome {
  /** Absent when the search returned something else, which `shown` then tells. */
  readonly path?: readonly Cell[];
  readonly shown: string;
  readonly looked: Uint8Array;
}

export interface Searches {
  /** One for each request, in order, as far as the run came. */
  readonly outcomes: readonly Outcome[];
  /** What ended the run early, and whether that was inside a search. */
  readonly failure?: Failure;
  readonly wasSearching?: boolean;
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** Runs a program, and then its search on each request for as long as `goesOn` agrees. */
export async function runSearches(
  sandbox: Sandbox,
  compiled: Compiled,
  {
    name,
    requests,
    goesOn,
  }: {
    name: string;
    requests: readonly SearchRequest[];
    goesOn: (outcome: Outcome, index: number) => boolean;
  },
): Promise<Searches> {
  const outcomes: Outcome[] = [];
  const said = new Map<string, string>();
  let isDone = false;

  function hear(machine: Machine, topic: string, text: string): string {
    said.set(topic, text);
    if (topic === 'shown') {
      const looked = Uint8Array.from(said.get('looked') ?? '', Number);
      const outcome = { path: asPath(parsed(said.get('path') ?? '')), shown: text, looked };
      isDone = !goesOn(outcome, outcomes.push(outcome) - 1);
    }
    if (topic !== 'next') return '';
    isDone ||= outcomes.length === requests.length;
    if (isDone) machine.end();
    // Each search gets a whole allowance of work.
    else machine.pause(1);
    return machine.hasEnded ? '' : JSON.stringify(requests[outcomes.length]);
  }

  const driver: Driver = {
    wait: (_machine, wake) =>
      said.has('next') || (wake <= LONGEST_MAIN_MS && !said.has('missing')) ? 'elapsed' : 'end',
    answer: () => 'end',
  };
  const code = `(hear) => ${guestCode}.searchAll(hear, typeof ${name} === 'function' && ${name})`;
  const machine = await sandbox.play(compiled.program, driver, { seed: 1, probe: { code, hear } });
  if (isDone) return { outcomes };
  const unfinished = said.has('missing')
    ? { code: 'no-function', lacks: name, what: phrase(checkText.noFunction, { name }) }
    : { code: 'never-ends', what: phrase(checkText.neverEnds) };
  return { outcomes, failure: errorFailure(machine, compiled) ?? unfinished, wasSearching: said.has('next') };
}
