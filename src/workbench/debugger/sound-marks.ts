import { html, svg } from 'lit';
import { t } from '../../platform/ui/settings.ts';
import type { SoundMark, Timeline } from '../../runs/debug/protocol.ts';
import { debuggerText } from '../words/debugger.ts';

/** As a share of the track. Marks that are any closer would cover one another on a phone. */
const LEAST_GAP = 0.035;

export function soundName({ cue: { notes, ms, isMelody } }: SoundMark): string {
  return isMelody
    ? t(debuggerText.melody, { count: notes.length })
    : t(debuggerText.tone, { hertz: Math.round(notes[0] ?? 0), ms });
}

/** Where sounds crowd, the longest is kept: in a game that is the miss, and not the bounces before it. */
function spacedOut({ sounds, steps }: Timeline): SoundMark[] {
  const lengthOf = ({ cue }: SoundMark): number => cue.notes.length * cue.ms;
  const kept: SoundMark[] = [];
  for (const mark of [...sounds].sort((first, second) => lengthOf(second) - lengthOf(first))) {
    if (kept.every(({ step }) => Math.abs(step - mark.step) >= LEAST_GAP * steps)) kept.push(mark);
  }
  return kept.sort((first, second) => first.step - second.step);
}

/** Under the track, where they hide no key. */
export function soundMarks(timeline: Timeline, seek: (step: number) => void): unknown {
  const placeOf = ({ step }: SoundMark): string => `${(100 * step) / Math.max(1, timeline.steps)}%`;
  return html`<svg class="sounds" aria-hidden="true">
    ${spacedOut(timeline).map((mark) => svg`<text x=${placeOf(mark)} y="12" @click=${() => seek(mark.step)}><title>${soundName(mark)}</title>♪</text>`)}
  </svg>`;
}
