import { createElement, Play, Square } from 'lucide';
import { findMelodies, type MelodyLiteral } from '../../language/assist/melodies.ts';
import { address } from '../../platform/ui/address.ts';
import { isHushed, wakeAudio } from '../../platform/ui/audio.ts';
import { t } from '../../platform/ui/settings.ts';
import type { LiteralWidget } from '../editor/literal-widgets.ts';
import { Synthesiser } from '../stage/sound/synthesiser.ts';
import { soundText } from '../stage/sound/words.ts';
import { literalButton, type Code } from './literal-kind.ts';

const MOST_BUTTONS = 200;

let playing: { readonly button: HTMLButtonElement; readonly stop: () => void } | undefined;

function shape(isPlaying: boolean): SVGElement {
  return createElement(isPlaying ? Square : Play, { fill: 'currentColor', 'aria-hidden': 'true' });
}

function show(button: HTMLButtonElement, isPlaying: boolean): void {
  const label = t(isPlaying ? soundText.stopMelody : soundText.playMelody);
  button.title = button.title.replace(button.getAttribute('aria-label') ?? '', label);
  button.setAttribute('aria-label', label);
  button.replaceChildren(shape(isPlaying));
}

function stop(): void {
  playing?.stop();
  if (playing) show(playing.button, false);
  playing = undefined;
}

/** The mute button is for programs. This sound was asked for, so it is played all the same. */
function toggle(button: HTMLButtonElement, melody: MelodyLiteral): void {
  const wasPlaying = playing?.button === button;
  stop();
  if (wasPlaying || isHushed.value) return;
  const silence = new Synthesiser(wakeAudio()).play(melody, 0);
  const timer = setTimeout(stop, Math.min(melody.notes.length * melody.ms + 100, 2 ** 31 - 1));
  const endings = [
    silence,
    (): void => clearTimeout(timer),
    address.subscribe(stop),
    isHushed.subscribe(stop),
  ];
  playing = { button, stop: () => endings.forEach((end) => end()) };
  show(button, true);
}

/** A play button before each melody. */
export function melodyWidgets({ tokens }: Code): LiteralWidget[] {
  // The button that could stop it is about to be replaced.
  stop();
  return findMelodies(tokens)
    .slice(0, MOST_BUTTONS)
    .map((melody) =>
      literalButton(melody, t(soundText.playMelody), shape(false), (button) => toggle(button, melody)),
    );
}
