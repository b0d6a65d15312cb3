import type { Action, KeyPress, KeyRelease, Player } from './recording.ts';

export interface HeldKey {
  readonly key: string;
  readonly player?: Player;
}

/** Without `player`, whoever holds it. */
export function isAmong(held: readonly HeldKey[], key: string, player?: Player): boolean {
  return held.some((other) => other.key === key && (player === undefined || player === (other.player ?? 1)));
}

export function heldAfter(held: readonly HeldKey[], action: KeyPress | KeyRelease): readonly HeldKey[] {
  const { key, player } = action;
  const others = held.filter((other) => !isAmong([other], key, player ?? 1));
  return action.kind === 'key' && action.isHeld ? [...others, { key, player }] : others;
}

/** What lets go of every key that is still down after these actions. */
export function releasesAfter(actions: readonly Action[]): KeyRelease[] {
  let held: readonly HeldKey[] = [];
  for (const action of actions) if ('key' in action) held = heldAfter(held, action);
  return held.map(({ key, player }) => ({ kind: 'release', key, ...(player && { player }) }));
}
