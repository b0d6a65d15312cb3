import type { Pack } from '../../../packs/pack.ts';
import { earnedBy, gradeOn, sumOfPoints, worthOf, type Scale } from '../../../packs/points.ts';
import { withoutPractice } from '../../../packs/practice.ts';
import type { Locale } from '../../../platform/i18n/locale.ts';
import { translate } from '../../../platform/i18n/message.ts';
import { scoreText } from '../words/score.ts';
import type { HandIn } from './hand-in.ts';
import type { RosterRow } from './roster.ts';

/** What the checks make of one learner's file. */
export interface Score {
  readonly points: number;
  /** The worth of the answers that have no verdict, or that only a teacher can mark. They have earned nothing yet. */
  readonly unmarked: number;
  readonly grade?: number;
}

const MARKED: readonly string[] = ['passed', 'failing', 'not-started'];

function hasPoints({ steps }: Pack): boolean {
  return steps.some((step) => [step, ...step.checks].some(({ points }) => points !== undefined));
}

export function worthOfPack(pack: Pack): number {
  return sumOfPoints(withoutPractice(pack).steps.map(worthOf));
}

function hasWork({ steps }: Pack, { cells }: HandIn): boolean {
  return cells.some(({ state }, index) => state !== 'not-started' && !steps[index]?.practice);
}

/** A file that could not be read, or that has no answer, has no score: a zero would count in the class's average. */
export function scoreOf(pack: Pack, handIn: HandIn, scale?: Scale): Score | undefined {
  const { cells, refusal } = handIn;
  if (refusal || !hasWork(pack, handIn)) return undefined;
  const points = sumOfPoints(
    pack.steps.map((step, index) => (step.practice ? 0 : earnedBy(step, cells[index]?.verdict))),
  );
  const waiting = pack.steps.filter(
    ({ practice }, index) => !practice && !MARKED.includes(cells[index]?.state ?? 'not-started'),
  );
  return {
    points,
    unmarked: sumOfPoints(waiting.map(worthOf)),
    grade: scale && gradeOn(scale, points, worthOfPack(pack)),
  };
}

export interface ScoreColumn {
  readonly title: string;
  readonly read: (row: RosterRow) => number | string | undefined;
}

/** Where the site would give no grade, says why there is none here, or why it is not to be relied on. */
function gradeRemark(locale: Locale, pack: Pack, { handIn }: RosterRow): string | undefined {
  const score = scoreOf(pack, handIn);
  if (!score) return handIn.refusal ? undefined : scoreText.noWork[locale];
  return score.unmarked > 0 ? scoreText.provisional[locale] : undefined;
}

/** None where the pack has no points and no grade is asked for: the count of passes then says it all. */
export function scoreColumns(
  locale: Locale,
  pack: Pack,
  rows: readonly RosterRow[],
  scale?: Scale,
): ScoreColumn[] {
  if (!scale && !hasPoints(pack)) return [];
  const column = (title: string, part: keyof Score): ScoreColumn => ({
    title,
    read: ({ handIn }) => scoreOf(pack, handIn, scale)?.[part],
  });
  const unmarked = column(scoreText.unmarked[locale], 'unmarked');
  const remark: ScoreColumn = {
    title: scoreText.remark[locale],
    read: (row) => gradeRemark(locale, pack, row),
  };
  return [
    column(
      translate(locale, scoreText.points, { worth: worthOfPack(pack).toLocaleString(locale) }),
      'points',
    ),
    ...(scale ? [column(translate(locale, scoreText.grade, { scale }), 'grade')] : []),
    ...(rows.some(unmarked.read) ? [unmarked] : []),
    ...(scale && rows.some(remark.read) ? [remark] : []),
  ];
}
