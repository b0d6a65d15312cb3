import { COLOURS } from '../../../sandbox/colours.ts';
import { blankScreen, pointAtIndex, type Screen } from '../../../sandbox/screen.ts';
import { screenReaderText } from './words/access.ts';
import { colourText } from '../../language/words/colours.ts';
import { t } from '../../platform/ui/settings.ts';
import { pointWords } from './points.ts';

/** More changed points than these are not worth hearing one by one. */
const MOST_POINTS_NAMED = 4;
const SETTLE_MS = 300;
/** An animation never settles, and is told of this often. */
const LONGEST_WAIT_MS = 4000;

function summary({ points }: Screen): string {
  const counts = COLOURS.map(() => 0);
  for (const code of points) counts[code] = (counts[code] ?? 0) + 1;
  const count = points.length - (counts[0] ?? 0);
  const colours = COLOURS.map((colour, code) => ({ colour: t(colourText[colour]), count: counts[code] ?? 0 }))
    .filter(({ count }, code) => code > 0 && count > 0)
    .sort((a, b) => b.count - a.count)
    .map((values) => t(screenReaderText.inColour, values));
  return count > 0
    ? t(screenReaderText.redrawn, { count, colours: colours.join(', ') })
    : t(screenReaderText.cleared);
}

function changeWords(before: Screen, after: Screen): string {
  if (before.width !== after.width || before.height !== after.height) return summary(after);
  const changed: string[] = [];
  for (let index = 0; index < after.points.length; index++) {
    if (before.points[index] === after.points[index]) continue;
    if (changed.push(pointWords(after, pointAtIndex(after, index))) > MOST_POINTS_NAMED)
      return summary(after);
  }
  return changed.join('; ');
}

/** Tells a screen reader what has changed on a screen, once it has come to rest. */
export class ScreenNews {
  readonly element = Object.assign(document.createElement('span'), { className: 'for-readers screen-news' });
  private told = blankScreen();
  private latest = this.told;
  private timer?: ReturnType<typeof setTimeout>;
  private deadline?: number;

  constructor() {
    this.element.setAttribute('aria-live', 'polite');
  }

  follow(screen: Screen): void {
    if (screen === this.latest) return;
    this.latest = screen;
    this.deadline ??= performance.now() + LONGEST_WAIT_MS;
    clearTimeout(this.timer);
    if (performance.now() >= this.deadline) this.tell();
    else this.timer = setTimeout(() => this.tell(), SETTLE_MS);
  }

  private tell(): void {
    const words = changeWords(this.told, this.latest);
    this.told = this.latest;
    this.deadline = undefined;
    // A new node is read out even when its words are the same as the last.
    if (words) this.element.replaceChildren(words);
  }
}
