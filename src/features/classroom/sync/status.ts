import type { Phrase } from '../../../platform/i18n/message.ts';
import type { RefusalCode } from '../api/calls.ts';

export interface Refused {
  readonly state: 'refused';
  readonly code: RefusalCode;
  readonly phrase: Phrase;
  /** Whose sign-in was refused. In a pair it may be only one's. */
  readonly personId?: string;
  /** Set when the server has refused only these works, by name, and takes the rest. */
  readonly names?: readonly string[];
}

/** Where the work is. Only `saved` says that the server has all of it; `waiting` is for a server that is away. */
export type SyncStatus = { readonly state: 'saved' | 'sending' | 'waiting' } | Refused;

const WORST_FIRST = ['refused', 'waiting', 'sending', 'saved'] as const;

export function worstOf(all: readonly SyncStatus[]): SyncStatus {
  const [worst] = WORST_FIRST.flatMap((wanted) => all.filter(({ state }) => state === wanted));
  return worst ?? { state: 'saved' };
}
