import type { Check } from '../../packs/check-kind.ts';
import type { FunctionCheck } from '../checks/function/check.ts';
import type { PlayCheck } from '../checks/play/check.ts';
import type { SameCheck } from '../checks/same/check.ts';
import type { CaseInput } from './outcome.ts';

export type Aspect = SameCheck['compare'][number];

export const ASPECTS: readonly Aspect[] = ['screen', 'caption', 'console'];

/** A `same` check with no game compares one run, from its start to its end. */
function playsGames({ keys, random, generator }: SameCheck): boolean {
  return keys.some(Boolean) || random !== undefined || generator !== undefined;
}

/** The cases of a check that each end in one result. Games that are compared key by key have none. */
export function inputsOf(check: Check): CaseInput[] {
  if (check.kind === 'function') {
    const { name, cases, map } = check as FunctionCheck;
    return cases.map(({ call, before }) => ({ map, called: { name, call, before } }));
  }
  if (check.kind === 'play') return [check];
  return check.kind === 'same' && !playsGames(check as SameCheck)
    ? [{ ...(check as SameCheck), keys: '' }]
    : [];
}

/** What a check looks at in a run. */
export function aspectsOf(check: Check): readonly Aspect[] {
  if (check.kind === 'same') return (check as SameCheck).compare;
  return check.kind === 'play' ? ASPECTS.filter((aspect) => (check as PlayCheck)[aspect] !== undefined) : [];
}
