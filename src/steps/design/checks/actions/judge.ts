import type { Design } from '../../model/design.ts';
import { filledRows, isBlank } from '../../model/rows.ts';
import { designCheckText as text } from '../../words/design-checks.ts';
import { phrase } from '../../../../platform/i18n/message.ts';
import type { Failure } from '../../../../packs/verdict.ts';
import type { ActionsCheck } from './check.ts';
import type { Content } from '../../../../platform/storage/work.ts';
import { designField } from '../../design-field.ts';

export { asWritten as examples } from '../../../../packs/for-test/examples.ts';

export function judge(check: ActionsCheck, answer: Content): Failure | undefined {
  return actionsFault(check, designField.read(answer));
}

function actionsFault({ atLeast }: ActionsCheck, design: Design): Failure | undefined {
  const actions = filledRows(design.actions);
  const halves = actions.filter(({ row }) => isBlank(row.does) || isBlank(row.when));
  const count = atLeast - (actions.length - halves.length);
  if (count <= 0) return undefined;
  const [half] = halves;
  if (!half) return { code: 'more-actions', what: phrase(text.moreActions, { count }) };
  const { row, number } = half;
  const place = `row ${number}`;
  return isBlank(row.does)
    ? { code: 'action-without-effect', place, what: phrase(text.actionWhat, { number }) }
    : { code: 'action-without-moment', place, what: phrase(text.actionWhen, { number }) };
}
