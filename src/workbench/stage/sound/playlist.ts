import type { Cue } from '../../../../sandbox/sounds.ts';
import { MOST_TONES, type Sounding } from '../../../runs/live/sounding.ts';
import type { Synthesiser } from './synthesiser.ts';

interface Entry {
  readonly cue: Cue;
  /** In real time. */
  startsAt: number;
  hasSounded?: boolean;
  stop?: () => void;
}

/** A sound that is this late, as when audio has only just started, is still played whole. */
const GRACE_MS = 250;

const endOf = ({ cue, startsAt }: Entry): number => startsAt + cue.notes.length * cue.ms;

/** What a run is playing, in real time, whether or not it can be heard. So a melody comes back where it has got to. */
export class Playlist {
  private entries: Entry[] = [];
  private lastTone = 0;
  private melody?: number;

  constructor(private readonly now: () => number = () => performance.now()) {}

  /** Takes what is new. Tones that come while the run is `isSilent` are never played. */
  follow({ tones, melody, elapsed = 0 }: Sounding, isSilent: boolean): void {
    const now = this.now();
    if (melody?.number !== this.melody) {
      this.remove(({ cue }) => cue.isMelody);
      if (melody) this.entries.push({ cue: melody, startsAt: now - elapsed });
      this.melody = melody?.number;
    }
    const fresh = tones.filter(({ number }) => number > this.lastTone);
    this.lastTone = fresh.at(-1)?.number ?? this.lastTone;
    for (const cue of isSilent ? [] : fresh) {
      // Twice the same pitch would only be louder.
      this.remove((old) => !old.cue.isMelody && old.cue.notes[0] === cue.notes[0] && old.cue.at >= cue.at);
      this.entries.push({ cue, startsAt: now + Math.min(GRACE_MS * 2, cue.at - (fresh[0] as Cue).at) });
    }
    this.remove((entry) => endOf(entry) + GRACE_MS < now);
    const oldest = this.entries.filter(({ cue }) => !cue.isMelody).slice(0, -MOST_TONES);
    this.remove((entry) => oldest.includes(entry));
  }

  /** Makes the list heard through a synthesiser or, with none, silent. */
  playOn(synthesiser: Pick<Synthesiser, 'play'> | undefined): void {
    const now = this.now();
    for (const entry of this.entries) {
      if (!synthesiser) {
        entry.stop?.();
        entry.stop = undefined;
      } else if (!entry.stop) {
        if (!entry.hasSounded && now - entry.startsAt < GRACE_MS)
          entry.startsAt = Math.max(now, entry.startsAt);
        if (endOf(entry) > now) entry.stop = synthesiser.play(entry.cue, now - entry.startsAt);
        entry.hasSounded = true;
      }
    }
  }

  /** The run has ended by itself. The page is a little behind it, so what is nearly over may ring out. */
  finish(): void {
    this.remove((entry) => endOf(entry) > this.now() + 2 * GRACE_MS);
  }

  clear(): void {
    this.remove(() => true);
    this.melody = undefined;
  }

  private remove(isRemoved: (entry: Entry) => boolean): void {
    const removed = this.entries.filter(isRemoved);
    for (const { stop } of removed) stop?.();
    this.entries = this.entries.filter((entry) => !removed.includes(entry));
  }
}
