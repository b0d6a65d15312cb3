import { FORMAT_WITH_HIDDEN, FORMAT_WITH_POINTS, PACK_LIMITS } from '../../packs/limits.ts';
import { sumOfPoints } from '../../packs/points.ts';
import { asString, isTrue } from '../../packs/unknown-values.ts';
import { locale, t } from '../../platform/ui/settings.ts';
import { flag, type Control } from '../../steps/kit/forms/controls.ts';
import type { Field } from '../../steps/kit/forms/field.ts';
import { textBox } from '../../steps/kit/forms/text-box.ts';
import { pointsText } from './words/points.ts';

const isPoints = (value: number): boolean => value >= 0.01 && value <= PACK_LIMITS.points;
const pointsIn = (owner: Field): number => Number(owner.at('points').value) || 0;
const written = (points: number): string => points.toLocaleString(locale.value, { useGrouping: false });

/** A box for text, since one for numbers refuses `0,5` in some browsers and `0.5` in others. */
export function pointsControl(placeholder = ''): Control {
  return (field) => {
    const write = (typed: string): void => {
      const points = Number(typed.replace(',', '.'));
      if (typed.trim() === '') field.type(undefined);
      else field.inFormat(FORMAT_WITH_POINTS).type(Number.isFinite(points) ? points : typed);
    };
    const { value } = field;
    const isSound = value === undefined || isPoints(Number(value));
    const error = isSound ? undefined : t(pointsText.badPoints, { most: PACK_LIMITS.points });
    const shown = typeof value === 'number' ? written(value) : asString(value);
    return textBox(t(pointsText.points), shown, write, { placeholder, error });
  };
}

export const hiddenControl: Control = (field) =>
  flag(t(pointsText.hidden))(field.inFormat(FORMAT_WITH_HIDDEN));

/** For the heading of a check that is folded. */
export function checkRemarks(check: Field): string[] {
  const points = pointsIn(check);
  return [
    ...(points > 0 ? [t(pointsText.count, { count: points, points: written(points) })] : []),
    ...(isTrue(check.at('hidden').value) ? [t(pointsText.isHidden)] : []),
  ];
}

/** What a step's checks add up to, once any has points. */
export function worthNote(checks: readonly Field[]): string | undefined {
  const worth = sumOfPoints(checks.map(pointsIn));
  if (worth <= 0) return undefined;
  const total = t(pointsText.worth, { count: worth, points: written(worth) });
  return checks.every(pointsIn) ? total : `${total} ${t(pointsText.someWithout)}`;
}
