import { LIMITS } from './limits.ts';

/** One call of `Sunet` or `Melodie`. */
export interface Cue {
  /** Counts a run's calls, from 1. */
  readonly number: number;
  readonly at: number;
  /** In hertz, and 0 for a rest. A melody with none only stops the one before it. */
  readonly notes: readonly number[];
  /** The length of each note. */
  readonly ms: number;
  readonly isMelody: boolean;
}

export interface Tone {
  readonly at: number;
  readonly hz: number;
  readonly ms: number;
}

/** A run's cues, newest first. It never changes, so snapshots and observations share it. */
export interface SoundLog {
  readonly cue: Cue;
  readonly earlier?: SoundLog;
  /** The latest. */
  readonly melody?: Cue;
  readonly lastToneEnd: number;
  /** How many notes the log holds. */
  readonly size: number;
}

export function endOf({ at, notes, ms }: Cue): number {
  return at + notes.length * ms;
}

/** When all is silent, unless the program makes another sound. */
export function silentFrom(log: SoundLog | undefined): number {
  return Math.max(log?.lastToneEnd ?? 0, log?.melody ? endOf(log.melody) : 0);
}

function linked(earlier: SoundLog | undefined, cue: Cue): SoundLog {
  return {
    cue,
    earlier,
    melody: cue.isMelody ? cue : earlier?.melody,
    lastToneEnd: Math.max(earlier?.lastToneEnd ?? 0, cue.isMelody ? 0 : endOf(cue)),
    size: (earlier?.size ?? 0) + Math.max(1, cue.notes.length),
  };
}

/** A log that has grown to twice its limit forgets its older half, except for the latest melody. */
export function withCue(log: SoundLog | undefined, cue: Cue): SoundLog {
  if (!log || log.size < 2 * LIMITS.loggedNotes) return linked(log, cue);
  const kept: Cue[] = [];
  for (let entry: SoundLog | undefined = log; entry; entry = entry.earlier) {
    if (entry.size > LIMITS.loggedNotes || entry.cue === log.melody) kept.push(entry.cue);
  }
  return linked(kept.reduceRight<SoundLog | undefined>(linked, undefined), cue);
}

/** The sounds of a run at one of its moments. */
export interface SoundsAt {
  readonly sounds?: SoundLog;
  readonly clock: number;
}

/** The tones that have begun by a moment, in order: all of them, or those since an earlier moment. */
export function tonesUpTo({ sounds, clock }: SoundsAt, since?: SoundsAt): Tone[] {
  const tones: Tone[] = [];
  let replacedAt = Infinity;
  for (let entry = sounds; entry; entry = entry.earlier) {
    const { number, at: start, notes, ms, isMelody } = entry.cue;
    const seenUpTo = since && number <= (since.sounds?.cue.number ?? 0) ? since.clock : -1;
    const end = isMelody ? replacedAt : Infinity;
    for (const [index, hz] of notes.entries()) {
      const at = start + index * ms;
      if (hz > 0 && at > seenUpTo && at <= clock && at < end)
        tones.push({ at, hz, ms: Math.min(ms, end - at) });
    }
    if (isMelody) replacedAt = start;
  }
  return tones.reverse().sort((first, second) => first.at - second.at);
}
