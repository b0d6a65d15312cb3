import { practiceText } from '../../../packs/words/practice.ts';
import { cellText, overviewText, rowText } from '../words/overview.ts';
import type { Locale } from '../../../platform/i18n/locale.ts';
import { say, translate, type Message } from '../../../platform/i18n/message.ts';
import { textIn, type Pack } from '../../../packs/pack.ts';
import type { FailureGroup } from './common-failures.ts';
import type { MarkCell, CellState } from './hand-in.ts';
import type { RosterRow } from './roster.ts';
import { openFileText } from '../../../platform/files/words/open-file.ts';
import { transferText } from '../../../platform/transfer/words/transfer.ts';
import type { Text } from '../../../packs/field-types.ts';
import { stepLabels } from '../../../packs/step-labels.ts';

/** The usual refusals speak to a learner who is importing their own work. */
const FOR_TEACHERS = new Map<Message, Message>([
  [transferText.workFileDamaged, rowText.damaged],
  [transferText.notWorkFile, rowText.notWorkFile],
  [transferText.workFileNewer, rowText.newer],
  [openFileText.fileIsArchive, rowText.archive],
]);

export function countOf(cells: readonly (MarkCell | undefined)[], state: CellState): number {
  return cells.filter((cell) => cell?.state === state).length;
}

/** What a learner's total counts, as their own page does. */
export function requiredCells({ steps }: Pack, cells: readonly MarkCell[]): MarkCell[] {
  return cells.filter((_, index) => !steps[index]?.practice);
}

export function allCells(rows: readonly RosterRow[]): MarkCell[] {
  return rows.flatMap(({ handIn }) => handIn.cells);
}

/** A title without the backticks that mark code. */
export function plainTitle(locale: Locale, title: Text): string {
  return textIn(title, locale).replaceAll('`', '').trim();
}

export function stepNames(locale: Locale, { steps }: Pack): string[] {
  const labels = stepLabels(steps);
  return steps.map(
    ({ title, practice }, index) =>
      `${labels[index]}. ${plainTitle(locale, title)}${practice ? ` (${practiceText.tag[locale]})` : ''}`,
  );
}

export function isPassedEarlier({ state, earlier }: MarkCell): boolean {
  return state === 'passed' && earlier !== undefined;
}

function stateWords(cell: MarkCell): Message {
  if (cell.isOutOfTime || cell.faultyFile) return cellText.outOfTime;
  return isPassedEarlier(cell) ? cellText.passedEarlier : cellText[cell.state];
}

export function describeCell(locale: Locale, cell: MarkCell): string {
  const { hints, solutionSeen } = cell;
  const help = [
    ...(hints > 0 ? [translate(locale, cellText.hints, { count: hints })] : []),
    ...(solutionSeen ? [cellText.solutionSeen[locale]] : []),
  ];
  return [stateWords(cell)[locale], ...help].join(', ');
}

/** What a teacher should know about a row, apart from its cells. */
export function notesOn(locale: Locale, pack: Pack, row: RosterRow): string[] {
  const { handIn, older, hasNamesake, sharesWith } = row;
  const { refusal } = handIn;
  if (refusal) return [FOR_TEACHERS.get(refusal.message)?.[locale] ?? say(locale, refusal)];
  const file = handIn.file.name;
  const labels = stepLabels(pack.steps);
  const steps = labels.filter((_, index) => handIn.cells[index]?.isOutOfTime);
  const disputed = labels.filter((_, index) => handIn.cells[index]?.passedOtherChecks);
  return [
    handIn.cells.length === 0 && rowText.noWork[locale],
    !handIn.learnerName && rowText.noName[locale],
    hasNamesake && translate(locale, rowText.namesake, { file }),
    older.length > 0 && translate(locale, rowText.handedInAgain, { count: older.length + 1, file }),
    steps.length > 0 && translate(locale, rowText.outOfTime, { steps: steps.join(', ') }),
    disputed.length > 0 && translate(locale, rowText.passedOtherChecks, { steps: disputed.join(', ') }),
    ...handIn.cells.map(
      ({ faultyFile }, index) =>
        faultyFile && translate(locale, rowText.packFault, { step: labels[index] ?? '', file: faultyFile }),
    ),
    sharesWith && translate(locale, rowText.sharesWork, { name: sharesWith.label }),
  ].filter((note) => typeof note === 'string');
}

/** A known mistake has the pack's words. Otherwise the learners may differ, and the first stands for them. */
export function describeGroup(locale: Locale, { failure, rows }: FailureGroup<unknown>): string {
  const { mistake, advice, what } = failure;
  if (mistake !== undefined && advice) return translate(locale, overviewText.knownMistake, { advice });
  return rows.length > 1 ? translate(locale, overviewText.forExample, { what }) : say(locale, what);
}
