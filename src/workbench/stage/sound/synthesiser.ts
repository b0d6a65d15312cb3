import type { Cue } from '../../../../sandbox/sounds.ts';

export type Tune = Pick<Cue, 'notes' | 'ms'>;

/** Of full scale, for one voice. */
const LEVEL = 0.16;
/** Any more voices share the loudness of this many. */
const VOICES_AT_FULL_LEVEL = 2;
/** Higher notes are turned down, since the ear finds them shrill. */
const SHRILL_HERTZ = 1000;
const ATTACK_SECONDS = 0.005;
const RELEASE_SECONDS = 0.03;
const FADE_SECONDS = 0.004;

/** Turns notes into sound, with a soft start and end to each, so that none clicks. */
export class Synthesiser {
  private readonly output: GainNode;
  private readonly voices = new Set<OscillatorNode>();

  constructor(private readonly context: BaseAudioContext) {
    this.output = new GainNode(context);
  }

  /** Starts `elapsedMs` into the tune, or later if that is negative. Gives the function that stops it. */
  play({ notes, ms }: Tune, elapsedMs: number): () => void {
    const { context } = this;
    // A little ahead, so that the audio thread is not already past the first note's start.
    const now = context.currentTime + 0.015;
    const start = now - elapsedMs / 1000;
    const voice = new OscillatorNode(context, { type: 'triangle' });
    const envelope = new GainNode(context, { gain: 0 });
    const fader = new GainNode(context);
    for (const [index, hertz] of notes.entries()) {
      const from = Math.max(now, start + (index * ms) / 1000);
      const to = start + ((index + 1) * ms) / 1000;
      if (hertz === 0 || to <= from) continue;
      const level = LEVEL * Math.min(1, SHRILL_HERTZ / hertz);
      voice.frequency.setValueAtTime(Math.min(hertz, context.sampleRate / 2), from);
      envelope.gain
        .setValueAtTime(0, from)
        .linearRampToValueAtTime(level, from + Math.min(ATTACK_SECONDS, (to - from) / 3))
        .linearRampToValueAtTime(0.6 * level, to - Math.min(RELEASE_SECONDS, (to - from) / 3))
        .linearRampToValueAtTime(0, to);
    }
    voice.connect(envelope).connect(fader).connect(this.output);
    voice.addEventListener('ended', () => {
      fader.disconnect();
      this.voices.delete(voice);
      this.balance();
    });
    voice.start(now);
    voice.stop(Math.max(now, start + (notes.length * ms) / 1000));
    this.voices.add(voice);
    this.balance();
    return () => {
      fader.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS);
      voice.stop(context.currentTime + 8 * FADE_SECONDS);
    };
  }

  private balance(): void {
    const { output, voices, context } = this;
    if (voices.size === 0) output.disconnect();
    else output.connect(context.destination);
    output.gain.setTargetAtTime(
      Math.min(1, VOICES_AT_FULL_LEVEL / voices.size),
      context.currentTime,
      FADE_SECONDS,
    );
  }
}
