import { FROM_PROJECT, type Pack, type Step, type IssueCode } from './pack.ts';
import type { StepKind } from './step-kind.ts';
import type { StepFields } from './schema.ts';
import type { FieldPath } from './yaml-file.ts';
import { phrase, type Phrase } from '../platform/i18n/message.ts';
import { packText } from './words/packs.ts';

/** The steps before this one: all their ids, and those of them that could be read. */
interface Before {
  readonly ids: readonly string[];
  readonly earlier: readonly Step[];
  /** The ids of all the pack's other steps, later ones too. */
  readonly others: readonly string[];
}

/** What the schema cannot say: how a step's fields must agree with each other and with the steps before. */
export function checkStepRules(
  kind: StepKind,
  step: StepFields & Pick<Step, 'settings'> & Pick<Pack, 'forTest'> & { readonly format: number },
  { ids, earlier, others }: Before,
  report: (path: FieldPath, what: Phrase, code?: IssueCode) => void,
): void {
  if (!step.forTest) {
    if (kind.checks.length > 0 && step.checks.length === 0)
      report(['checks'], phrase(packText.noChecks), 'no-checks');
    if (step.points !== undefined && step.checks.length > 0)
      report(['points'], phrase(packText.pointsOfChecks));
    if (step.laterChecks) report(['laterChecks'], phrase(packText.unknownField));
  }
  step.checks.forEach((check, index) => {
    const checkKind = kind.checks.find(({ name }) => name === check.kind);
    if (!checkKind)
      return report(
        ['checks', index, 'kind'],
        phrase(packText.wrongCheck, { kind: check.kind, step: step.kind }),
      );
    checkKind.validate?.(check, {
      settings: step.settings,
      format: step.format,
      checksBefore: step.checks.slice(0, index),
      stepsBefore: earlier.length === ids.length ? earlier : undefined,
      report: (path, what, code) => report(['checks', index, ...path], what, code),
    });
  });
  const wantsFiles = kind.files.answerOfText === undefined;
  step.mistakes.forEach(({ file }, index) => {
    if ((file !== undefined) !== wantsFiles) report(['mistakes', index], phrase(packText.mistakeForm));
  });
  if (step.helpsWith?.length && !step.practice) report(['helpsWith'], phrase(packText.helpsWithoutPractice));
  step.helpsWith?.forEach((id, index) => {
    if (!others.includes(id)) report(['helpsWith', index], phrase(packText.noOtherStep, { id }));
  });
  const { startFrom } = step;
  if (startFrom === undefined || startFrom === FROM_PROJECT) return;
  const origin = earlier.find(({ id }) => id === startFrom);
  if (!ids.includes(startFrom) || (origin && origin.kind !== step.kind))
    report(['startFrom'], phrase(packText.badStart, { id: startFrom }), 'bad-start');
  else if (origin?.practice && !step.practice)
    report(['startFrom'], phrase(packText.startsFromPractice, { id: startFrom }));
}
