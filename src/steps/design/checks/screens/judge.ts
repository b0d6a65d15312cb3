import type { PaintedScreen } from '../../model/design.ts';
import { ANY_SIGN } from '../../../../../sandbox/colours.ts';
import { countColours, sameRows, sizeOf, type Rows } from '../../../../packs/painting.ts';
import { filledRows, isBlank } from '../../model/rows.ts';
import { designCheckText as text } from '../../words/design-checks.ts';
import { phrase } from '../../../../platform/i18n/message.ts';
import type { Failure } from '../../../../packs/verdict.ts';
import type { Judging } from '../../../../packs/judging/judge.ts';
import { placesIn } from '../places.ts';
import type { ScreensCheck } from './check.ts';
import type { Content } from '../../../../platform/storage/work.ts';
import { designField } from '../../design-field.ts';

export { asWritten as examples } from '../../../../packs/for-test/examples.ts';

export function judge(
  { atLeast, like, colours }: ScreensCheck,
  answer: Content,
  judging: Judging,
): Failure | undefined {
  const design = designField.read(answer);
  const counted: PaintedScreen[] = [];
  const faults: Failure[] = [];
  let fitsUnnamed: Failure | undefined;
  const placeOf = placesIn(design, 'screens', judging);
  for (const { row, number } of filledRows(design.screens)) {
    const twin = counted.find(({ rows }) => sameRows(rows, row.rows));
    const place = placeOf(number);
    if (isBlank(row.name)) {
      const fault = { code: 'screen-unnamed', place, what: phrase(text.screenUnnamed, { number }) };
      faults.push(fault);
      if (like && countDifferences(like, row.rows) === 0) fitsUnnamed ??= fault;
    } else if (countColours(row.rows) === 0)
      faults.push({
        code: 'screen-unpainted',
        place,
        what: phrase(text.screenUnpainted, { name: row.name }),
      });
    else if (twin)
      faults.push({
        code: 'screen-repeated',
        place,
        what: phrase(text.screenRepeated, { name: row.name, other: twin.name }),
      });
    else counted.push(row);
  }
  if (counted.length < atLeast)
    return (
      faults[0] ?? {
        code: 'more-screens',
        what: phrase(text.moreScreens, { count: atLeast - counted.length }),
      }
    );
  const unlike = like && likenessFailure(like, counted);
  if (unlike) return fitsUnnamed ?? unlike;
  const most = Math.max(...counted.map(({ rows }) => countColours(rows)));
  return colours && most < colours
    ? { code: 'more-colours', what: phrase(text.moreColours, { count: colours, most }) }
    : undefined;
}

function countDifferences(expected: Rows, actual: Rows): number {
  if (expected.length !== actual.length || expected[0]?.length !== actual[0]?.length) return Infinity;
  const signs = actual.join('');
  return [...expected.join('')].filter((sign, index) => sign !== ANY_SIGN && sign !== signs[index]).length;
}

function likenessFailure(expected: Rows, screens: readonly PaintedScreen[]): Failure | undefined {
  const counts = screens.map(({ rows }) => countDifferences(expected, rows));
  const count = Math.min(...counts);
  const nearest = screens[counts.indexOf(count)];
  if (!nearest || count === 0) return undefined;
  const { name, rows: actual } = nearest;
  const found = { expected, actual };
  return count === Infinity
    ? { ...found, code: 'screen-size', what: phrase(text.otherSize, { name, ...sizeOf(expected) }) }
    : { ...found, code: 'screen-unlike', what: phrase(text.unlike, { name, count }) };
}
