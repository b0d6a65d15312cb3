import type { Design } from '../../model/design.ts';
import { filledRows, isBlank } from '../../model/rows.ts';
import { designCheckText as text } from '../../words/design-checks.ts';
import { phrase, type Phrase } from '../../../../platform/i18n/message.ts';
import type { Failure } from '../../../../packs/verdict.ts';
import type { ActionsCheck } from './check.ts';
import type { Content } from '../../../../platform/storage/work.ts';
import { designField } from '../../design-field.ts';

export function judge(check: ActionsCheck, answer: Content): Failure | undefined {
  const design = designField.read(answer);
  const what = actionsFault(check, design);
  return what && { what };
}

function actionsFault({ atLeast }: ActionsCheck, design: Design): Phrase | undefined {
  const actions = filledRows(design.actions);
  const halves = actions.filter(({ row }) => isBlank(row.does) || isBlank(row.when));
  const count = atLeast - (actions.length - halves.length);
  if (count <= 0) return undefined;
  const [half] = halves;
  if (!half) return phrase(text.moreActions, { count });
  return phrase(isBlank(half.row.does) ? text.actionWhat : text.actionWhen, { number: half.number });
}
