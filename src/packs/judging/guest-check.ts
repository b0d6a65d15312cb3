import { show, showText } from '../../../sandbox/guest/show.ts';
import { COLOURED_PREFIX } from '../../../sandbox/program.ts';
import { seededRandom } from '../../../sandbox/random.ts';
import type { CheckMember } from './check-members.ts';

type Hear = (topic: string, text: string) => string;
type Draw = (x: number, y: number, colour: string) => void;

const ENDED = 'ended';

/** A text keeps its quotes where it would read like another of the values, as `"2"` beside `2`. */
function forMessage(values: object): object {
  const others = Object.values(values).flatMap((value) =>
    typeof value === 'string' ? [] : show(value, 200),
  );
  const asText = (value: unknown): unknown => {
    const isPlain = typeof value === 'string' ? !others.includes(value) : Number.isFinite(value);
    return isPlain ? value : show(value, 200);
  };
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, asText(value)]));
}

/** Nothing for a value that JSON cannot hold. */
function jsonOf(value: unknown): string | undefined {
  try {
    return JSON.stringify(value);
  } catch {
    return undefined;
  }
}

/** Runs inside the sandbox: gives a pack's script its `check`, and tells the host what the script returned. */
export function examine(hear: Hear, script: (check: Record<CheckMember | 'case', unknown>) => unknown): void {
  const ask = <T>(topic: string, value: unknown = null): T => {
    const reply = hear(topic, JSON.stringify(value));
    // The interrupt that ends this loop cannot be caught by the script.
    while (reply === ENDED);
    return JSON.parse(reply) as T;
  };
  const number = ask<number>('case');
  const screen = (): string[] => ask('screen');
  const result = script({
    case: number,
    random: seededRandom(Math.imul(number, 0x9e3779b1)),
    press: (keys: string) => void ask('press', String(keys)),
    screen,
    caption: () => ask('caption'),
    console: () => ask('console'),
    cards: () => ask('cards'),
    sounds: () => ask('sounds'),
    answer(choose: (question: string, labels: string[], player?: number) => number) {
      const Alege = (question: unknown, options: unknown[], player?: number): unknown =>
        options[
          choose(
            showText(question, 500),
            options.map((option) => showText(option, 500)),
            player,
          )
        ];
      Object.assign(globalThis, { Alege });
    },
    clear() {
      const draw = (globalThis as unknown as Record<string, Draw>)[`${COLOURED_PREFIX}Aprinde`] as Draw;
      screen().forEach((row, y) => [...row].forEach((_, x) => draw(x + 1, y + 1, 'ALB')));
    },
    fail(name: string, values: object = {}, screens: object = {}) {
      ask('fail', { ...screens, name, values: forMessage(values ?? {}) });
    },
  });
  ask('done', { shown: show(result, 200), json: jsonOf(result) });
}
