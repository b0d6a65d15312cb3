import { LIMITS } from '../../../sandbox/limits.ts';
import { endOf, type Cue, type SoundsAt } from '../../../sandbox/sounds.ts';

/** What is to be heard of a run. It tells a state and not a change, so an update may be missed or come twice. */
export interface Sounding {
  /** The newest. Their numbers tell a listener which it has had. */
  readonly tones: readonly Cue[];
  readonly melody?: Cue;
  /** How much of the melody has gone by. */
  readonly elapsed?: number;
}

export const MOST_TONES = 6;
const RECENT_MS = 500;

/** Leaves out the tones up to number `replayed`, which were made while the run was replayed unseen. */
export function soundingOf({ sounds, clock }: SoundsAt, replayed: number): Sounding {
  const tones: Cue[] = [];
  for (let entry = sounds; entry && tones.length < MOST_TONES; entry = entry.earlier) {
    const { cue } = entry;
    if (cue.number <= replayed || cue.at < clock - RECENT_MS) break;
    if (!cue.isMelody) tones.unshift(cue);
  }
  const melody = sounds?.melody;
  return melody && clock < endOf(melody) ? { tones, melody, elapsed: clock - melody.at } : { tones };
}

function within(value: unknown, most: number): number {
  return typeof value === 'number' && value >= 0 && value <= most ? value : 0;
}

function readCue(given: unknown, isMelody: boolean): Cue {
  const { number, at, notes, ms } = Object(given) as Record<string, unknown>;
  const pitches: unknown[] = Array.isArray(notes) ? notes.slice(0, isMelody ? LIMITS.melodyNotes : 1) : [];
  return {
    number: within(number, Number.MAX_SAFE_INTEGER),
    at: within(at, Number.MAX_SAFE_INTEGER),
    notes: pitches.map((hertz) => within(hertz, LIMITS.hertz)),
    ms: Math.max(1, within(ms, LIMITS.clockMs)),
    isMelody,
  };
}

/** From another person's browser, so nothing about it is sure. */
export function readSounding(given: unknown): Sounding {
  const { tones, melody, elapsed } = Object(given) as Record<string, unknown>;
  return {
    tones: Array.isArray(tones) ? tones.slice(0, MOST_TONES).map((tone) => readCue(tone, false)) : [],
    ...(melody !== undefined && {
      melody: readCue(melody, true),
      elapsed: within(elapsed, Number.MAX_SAFE_INTEGER),
    }),
  };
}
