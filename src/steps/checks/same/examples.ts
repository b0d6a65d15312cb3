import { writeMove } from '../../../../sandbox/key-script.ts';
import { screenToRows } from '../../../../sandbox/screen.ts';
import type { Text } from '../../../packs/field-types.ts';
import type { Judgings } from '../../../packs/for-test/examples.ts';
import { prepare, type Judging } from '../../../packs/judging/judge.ts';
import { playOnce } from '../../../packs/judging/play-once.ts';
import { PACK_LIMITS } from '../../../packs/limits.ts';
import type { Fields } from '../../../packs/unknown-values.ts';
import type { Locale } from '../../../platform/i18n/locale.ts';
import type { SameCheck } from './check.ts';
import { gamesOf } from './games.ts';

const MOST_EXAMPLES = 3;
/** As many as a `play` check may expect. */
const MOST_LINES = 1000;

/** What the solution shows at the end of a game. */
interface Ending {
  readonly screen: readonly string[];
  readonly caption: string;
  readonly lines: readonly string[];
}

async function endingOf(check: SameCheck, keys: string, judging: Judging): Promise<Ending | undefined> {
  const { compiled } = prepare(judging.exercise, judging.exercise.solution.source, check.with);
  const observations = compiled ? await playOnce(judging, compiled, { ...check, keys }) : [];
  const last = observations.at(-1);
  if (!last || last.error) return undefined;
  return {
    screen: screenToRows(last.screen),
    caption: last.caption,
    lines: observations.flatMap(({ lines }) => lines),
  };
}

/** Nothing where one `play` check cannot say it for every language. */
function expectationOf(
  { compare }: SameCheck,
  endings: ReadonlyMap<Locale, Ending | undefined>,
): Fields | undefined {
  const all = [...endings.values()];
  const [first] = all;
  const agreeOn = (part: (ending: Ending) => unknown): boolean =>
    all.every((ending) => first && ending && part(ending) === part(first));
  const textOf = (part: (ending: Ending) => string | undefined): Text =>
    first && agreeOn(part)
      ? (part(first) ?? '')
      : Object.fromEntries([...endings].map(([locale, ending]) => [locale, ending && part(ending)]));
  if (!first || all.includes(undefined)) return undefined;
  if (compare.includes('screen') && !agreeOn(({ screen }) => screen.join())) return undefined;
  if (
    compare.includes('console') &&
    (first.lines.length > MOST_LINES || !agreeOn(({ lines }) => lines.length))
  )
    return undefined;
  return {
    ...(compare.includes('screen') && { screen: first.screen }),
    ...(compare.includes('caption') && { caption: textOf(({ caption }) => caption) }),
    ...(compare.includes('console') && {
      console: first.lines.map((_, at) => textOf(({ lines }) => lines[at])),
    }),
  };
}

/** The check's first games, each as a `play` check that expects what the solution shows at its end. */
export async function examples(
  check: SameCheck,
  judgings: Judgings,
  languages: readonly Locale[],
): Promise<Fields[]> {
  const games = await gamesOf(check, judgings[0]);
  const scripts = Array.isArray(games) ? games.map((game) => game.map(writeMove).join('')) : [];
  const { seed, lines, players, map } = check;
  const written: Fields[] = [];
  for (const keys of [...new Set(scripts)]
    .filter(({ length }) => length <= PACK_LIMITS.textLength)
    .slice(0, MOST_EXAMPLES)) {
    const endings = new Map<Locale, Ending | undefined>();
    for (const [index, locale] of languages.entries())
      endings.set(locale, await endingOf(check, keys, judgings[index] as Judging));
    const expected = expectationOf(check, endings);
    if (expected)
      written.push({
        kind: 'play',
        keys,
        seed,
        lines,
        players,
        map,
        with: check.with,
        literal: true,
        ...expected,
      });
  }
  return written;
}
