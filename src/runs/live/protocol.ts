import type { CardRow } from '../../../sandbox/cards.ts';
import type { ConsoleLine } from '../../../sandbox/console-log.ts';
import type { Question } from '../../../sandbox/driver.ts';
import type { Receipt } from '../../../sandbox/live/live-driver.ts';
import type { Action, Input, KeptValues, Recording } from '../../../sandbox/recording.ts';
import type { Screen } from '../../../sandbox/screen.ts';
import type { Problem } from '../../language/problem.ts';
import type { Source } from '../../language/source.ts';
import type { Sounding } from './sounding.ts';

/** A run ends at a breakpoint on one of these lines, from that turn on. */
export interface Breaks {
  readonly lines: readonly number[];
  readonly fromTurn: number;
}

/** From the page to a Worker that runs a program live. A Worker serves one run and is then ended. */
export type LiveRequest =
  /** Sent once, as soon as the Worker exists, so that it is warm by the time it is needed. */
  | { readonly type: 'prepare'; readonly wasm: WebAssembly.Module }
  /** Replays `recording` unseen as far as `turn`, and goes on live with `actions`. */
  | {
      readonly type: 'start';
      readonly source: Source;
      readonly recording: Recording;
      readonly turn: number;
      readonly actions: readonly Action[];
      readonly breaks?: Breaks;
      /** From the last update of the Worker that had the run until now. */
      readonly origin?: number;
      /** On an isolated page, later actions come through this memory and not as messages. */
      readonly inbox?: SharedArrayBuffer;
    }
  | { readonly type: 'action'; readonly action: Action };

/** From the Worker to the page. It says `prepared` once, when it is warm. */
export type LiveReply = 'prepared' | LiveUpdate;

/** The run as it stands. */
export interface LiveUpdate extends Receipt {
  readonly state: 'waiting' | 'busy' | 'ended';
  /** The Worker is blocked where no message reaches it. */
  readonly isBlocked: boolean;
  /** Nothing will happen until a player acts. */
  readonly isAtRest?: boolean;
  /** While busy: the line of the loop that is going round. */
  readonly busyLine?: number;
  /** The variable in that loop's condition that never changes. */
  readonly stuckVariable?: string;
  /** The run has ended, and one more update will explain its problems better. */
  readonly isRefining?: boolean;
  /** False for a program that could not be read. */
  readonly hasRun?: boolean;
  readonly atBreakpoint?: boolean;
  readonly turn: number;
  readonly clock: number;
  readonly screen: Screen;
  readonly caption: string;
  readonly captions: readonly string[];
  readonly cards: readonly CardRow[];
  /** Only in an online room: the player who looks at this, or 0 for a watcher, and whether another has been asked. */
  readonly reader?: 0 | 1 | 2;
  readonly awaitsOther?: boolean;
  /** Only for a program that makes sound, or looks as if it will. */
  readonly sound?: Sounding;
  readonly question?: Question;
  /** With a listener, or by asking which are held. */
  readonly listensToKeys: boolean;
  /** Unknown until the run has said anything. */
  readonly readsHeldKeys?: boolean;
  readonly pollsKeys?: boolean;
  readonly listensToClicks: boolean;
  /** The keys that the program tests for. */
  readonly keys: readonly string[];
  readonly problems: readonly Problem[];
  /** These two hold only what is new since the Worker's last update. */
  readonly lines: readonly ConsoleLine[];
  readonly inputs: readonly Input[];
  /** What the program has kept since the last update. What it keeps while it is replayed is left out. */
  readonly newlyKept?: KeptValues;
}
