import { isKey, isNamedKey, keyOfCharacter } from './keys.ts';
import { LIMITS } from './limits.ts';
import { isReply, type Gesture, type Input, type Player } from './recording.ts';

/**
 * Input written as text: `a` is a key, `<sus>` a named key, `<3,4>` a click, and `<wait 500>` lets time pass.
 * `<+a>` holds a key down, and `<-a>` lets it go. `<2:a>` and `<2:+a>` are player 2's.
 */
export interface KeyScript {
  readonly inputs: readonly Input<Gesture>[];
  /** The clock after the last wait. */
  readonly duration: number;
}

export class KeyScriptError extends Error {
  constructor(readonly part: string) {
    super(`Not a key, a click or a wait: ${part}`);
  }
}

/** A `<` that opens no tag is the key itself, and so is `<<>`. To hold `<` or `>` takes a space: `<+ >>`. */
const PART = /<((?:[12]:)?<|[12]:>|(?:[12]:)?[+-] [<>]|[^<>]+)>|[^]/gu;

export type Move = Gesture | { readonly kind: 'wait'; readonly ms: number };

export function parseMoves(text: string): Move[] {
  let clock = 0;
  return Array.from(text.normalize('NFC').matchAll(PART), ([part, inside]): Move => {
    const [, who, tag] = /^(?:([12]):(?=.))?(.*)$/su.exec(inside?.trim().toLowerCase() ?? '') ?? [];
    const by = who ? { player: Number(who) as Player } : {};
    const wait = who ? undefined : tag?.match(/^wait\s+(\d+)$/);
    const click = tag?.match(/^(\d{1,3})\s*,\s*(\d{1,3})$/);
    const key = inside === undefined ? keyOfCharacter(part) : (tag ?? '');
    if (wait) {
      const ms = Number(wait[1]);
      clock += ms;
      if (clock <= LIMITS.clockMs) return { kind: 'wait', ms };
    }
    if (click) return { kind: 'click', x: Number(click[1]), y: Number(click[2]), ...by };
    if (isKey(key)) return { kind: 'key', key, ...by };
    const [, sign, held = ''] = /^([+-]) ?(.+)$/su.exec(key) ?? [];
    if (isKey(held))
      return sign === '+'
        ? { kind: 'key', key: held, isHeld: true, ...by }
        : { kind: 'release', key: held, ...by };
    throw new KeyScriptError(part);
  });
}

export function parseKeyScript(text: string): KeyScript {
  const inputs: Input<Gesture>[] = [];
  let at = 0;
  for (const move of parseMoves(text)) {
    if (move.kind === 'wait') at += move.ms;
    else inputs.push({ ...move, at });
  }
  return { inputs, duration: at };
}

export function writeKeyScript(inputs: readonly Input[], duration = 0): string {
  let clock = 0;
  const waitUntil = (at: number): string => {
    const gap = at - clock;
    clock = Math.max(clock, at);
    return gap > 0 ? `<wait ${gap}>` : '';
  };
  const parts = inputs.map((input) => (isReply(input) ? '' : waitUntil(input.at) + writeMove(input)));
  return parts.join('') + waitUntil(duration);
}

export function writeMove(action: Move): string {
  if (action.kind === 'wait') return `<wait ${action.ms}>`;
  const by = action.player ? `${action.player}:` : '';
  if (action.kind === 'click') return `<${by}${action.x},${action.y}>`;
  if (action.kind === 'release' || action.isHeld) {
    const sign = action.kind === 'release' ? '-' : '+';
    return `<${by}${sign}${action.key.replace(/[<>]/, ' $&')}>`;
  }
  return by || isNamedKey(action.key) || action.key === '<' ? `<${by}${action.key}>` : action.key;
}

/** The time between moves that have no waits of their own: slow enough to follow. */
export const MOVE_MS = 550;

/** A script's input, timed so that a person can watch it. */
export function watchable(keys: string): { inputs: Input[]; duration: number } {
  const { inputs, duration } = parseKeyScript(keys);
  if (duration > 0) return { inputs: [...inputs], duration };
  return {
    inputs: inputs.map((input, index) => ({ ...input, at: (index + 1) * MOVE_MS })),
    duration: inputs.length * MOVE_MS,
  };
}
