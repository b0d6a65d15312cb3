import { access, readdir, stat, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { cellText, overviewText } from '../../features/classroom/words/overview.ts';
import { cliText } from '../words/cli.ts';
import type { Locale } from '../../platform/i18n/locale.ts';
import { translate } from '../../platform/i18n/message.ts';
import { refusal } from '../../platform/i18n/user-error.ts';
import { classCsv } from '../../features/classroom/marking/class-csv.ts';
import { ClassMarking } from '../../features/classroom/marking/class-marking.ts';
import { commonFailures, failedCheck } from '../../features/classroom/marking/common-failures.ts';
import {
  allCells,
  countOf,
  describeGroup,
  isPassedEarlier,
  notesOn,
  plainTitle,
  requiredCells,
  stepNames,
} from '../../features/classroom/marking/describe.ts';
import type { MarkCell, CellState, ClassFile } from '../../features/classroom/marking/hand-in.ts';
import { MARKING_LIMITS } from '../../features/classroom/marking/limits.ts';
import type { RosterRow } from '../../features/classroom/marking/roster.ts';
import {
  scoreColumns,
  scoreOf,
  worthOfPack,
  type ScoreColumn,
} from '../../features/classroom/marking/score.ts';
import { earnedBy, SCALES, type Scale } from '../../packs/points.ts';
import { requireWhole } from '../../steps/read-pack.ts';
import { failureMessage } from '../../packs/failure-text.ts';
import type { Step } from '../../packs/pack.ts';
import { uncheckedText } from '../../packs/words/unchecked.ts';
import { stepLabels } from '../../packs/step-labels.ts';
import { WORK_FILE_EXTENSION } from '../../platform/transfer/work-file.ts';
import { EXIT, JSON_OPTION, type Command } from '../command.ts';
import { readBytes } from '../files.ts';
import { withJobs, type CommandRunner } from '../jobs.ts';
import { openPackFiles, packOf } from '../packs.ts';
import { print, printError, printJson } from '../terminal.ts';
import { openFileText } from '../../platform/files/words/open-file.ts';
import { TRANSFER_LIMITS } from '../../platform/transfer/limits.ts';
import { classCommandText } from '../words/class.ts';

const SIGNS: Record<CellState, string> = {
  passed: '+',
  failing: 'x',
  'not-started': '.',
  unchecked: '?',
  'by-teacher': '=',
};
const PASSED_EARLIER_SIGN = '~';
const WIDEST_NAME = 30;
const GROUPS_SHOWN = 10;
/** Just enough for the reader to refuse a huge file, even one in UTF-16. */
const MOST_BYTES = 2 * TRANSFER_LIMITS.workFileBytes + 2;

export const markClass: Command = {
  summary: classCommandText.summary,
  operands: ['PACK', 'FILE...'],
  options: {
    csv: { value: 'OUT', help: classCommandText.csvOption },
    scale: { value: SCALES.join('|'), help: classCommandText.scaleOption },
    ...JSON_OPTION,
  },

  async run({ locale, options, operands: [name = '', ...operands] }) {
    const scale = scaleOf(options.scale);
    const marking = new ClassMarking(requireWhole(packOf(await openPackFiles(name))), locale);
    const paths = (await Promise.all(operands.map(pathsAt))).flat();
    const { csv } = options;
    if (csv !== undefined) await requireFreePlace(csv, paths);
    marking.add(paths.map((path): ClassFile => ({ name: path, read: () => readBytes(path, MOST_BYTES) })));
    const onError = (error: unknown): void => {
      printError(`${translate(locale, cliText.ourFault)}\n${String(error)}`);
    };
    await withJudges(Math.min(MARKING_LIMITS.workers, availableParallelism()), (judges) =>
      marking.mark(judges, { onError }),
    );
    if (csv !== undefined)
      await writeFile(csv, classCsv(marking.pack, marking.rows, locale, scale)).catch(unwritable(csv));
    if (options.json !== undefined) printJson(asJson(locale, marking, scale));
    else
      print(
        [
          describeGrid(locale, marking),
          ...describeScores(locale, marking, scale),
          ...describeFailures(locale, marking),
        ].join('\n\n'),
      );
    return countOf(allCells(marking.rows), 'unchecked') > 0 ? EXIT.unchecked : EXIT.success;
  },
};

function scaleOf(value: string | undefined): Scale | undefined {
  const scale = SCALES.find((each) => String(each) === value);
  if (value !== undefined && !scale) throw refusal(classCommandText.wrongScale, { value });
  return scale;
}

function withJudges(count: number, work: (judges: CommandRunner[]) => Promise<void>): Promise<void> {
  return count === 0
    ? work([])
    : withJobs((judge) => withJudges(count - 1, (more) => work([judge, ...more])));
}

/** A folder stands for the work files in it: Windows's shells do not expand `*`. */
async function pathsAt(path: string): Promise<string[]> {
  const names = await stat(path)
    .then((found) => (found.isDirectory() ? readdir(path) : undefined))
    .catch(({ code = '' }: NodeJS.ErrnoException) => {
      throw code === 'ENOENT'
        ? refusal(cliText.noSuchFile, { path })
        : refusal(openFileText.unreadable, { path, code });
    });
  if (!names) return [path];
  const found = names.filter(isWorkFileName).sort();
  if (found.length === 0) throw refusal(classCommandText.emptyFolder, { path });
  return found.map((name) => join(path, name));
}

/** Mail programs and Notepad add an ending of their own. */
function isWorkFileName(name: string): boolean {
  return /\.aprinde(\.\w+)?$/i.test(name);
}

function unwritable(path: string): (error: NodeJS.ErrnoException) => never {
  return ({ code = '' }) => {
    throw refusal(classCommandText.unwritable, { path, code });
  };
}

/** Refuses before the marking, which may take minutes. `--csv *.aprinde` would overwrite a learner's work. */
async function requireFreePlace(path: string, inputs: readonly string[]): Promise<void> {
  if (
    path.toLowerCase().endsWith(WORK_FILE_EXTENSION) ||
    inputs.some((input) => resolve(input) === resolve(path))
  )
    throw refusal(classCommandText.wouldOverwrite, { path });
  await access(dirname(path)).catch(unwritable(path));
}

function describeGrid(locale: Locale, { pack, rows }: ClassMarking): string {
  const width = Math.min(WIDEST_NAME, Math.max(...rows.map(({ label }) => label.length)));
  const line = (label: string, cells: readonly string[]): string =>
    `${label.padEnd(width)} ${cells.map((cell) => cell.padEnd(4)).join('')}`.trimEnd();
  const signOf = (cell: MarkCell): string => {
    const sign = isPassedEarlier(cell) ? PASSED_EARLIER_SIGN : SIGNS[cell.state];
    return `${sign}${cell.hints || ''}${cell.solutionSeen ? '*' : ''}`;
  };
  const linesOf = (row: RosterRow): string[] => {
    const { cells } = row.handIn;
    const required = requiredCells(pack, cells);
    const total = cells.length > 0 ? [`${countOf(required, 'passed')}/${required.length}`] : [];
    return [
      line(row.label, [...cells.map(signOf), ...total]),
      ...notesOn(locale, pack, row).map((note) => `  ${note}`),
    ];
  };
  const legend = [
    ...Object.entries(SIGNS).map(([state, sign]) => `${sign} ${cellText[state as CellState][locale]}`),
    ...(allCells(rows).some(isPassedEarlier)
      ? [`${PASSED_EARLIER_SIGN} ${cellText.passedEarlier[locale]}`]
      : []),
    `2 ${cellText.hintsUsed[locale]}`,
    `* ${cellText.solutionSeen[locale]}`,
  ];
  const numbers = stepLabels(pack.steps);
  const title = plainTitle(locale, pack.title);
  const heading = translate(locale, overviewText.packVersion, { title, version: pack.version });
  return [heading, line('', numbers), ...rows.flatMap(linesOf), '', legend.join('   ')].join('\n');
}

function describeScores(locale: Locale, { pack, rows }: ClassMarking, scale?: Scale): string[] {
  const columns = scoreColumns(locale, pack, rows, scale);
  const width = Math.min(WIDEST_NAME, Math.max(...rows.map(({ label }) => label.length)));
  const line = (label: string, cellOf: (column: ScoreColumn) => string): string =>
    [label.padEnd(width), ...columns.map((column) => cellOf(column).padStart(column.title.length))]
      .join('  ')
      .trimEnd();
  const lines = rows.map((row) => line(row.label, ({ read }) => read(row)?.toLocaleString(locale) ?? ''));
  return columns.length > 0 ? [[line('', ({ title }) => title), ...lines].join('\n')] : [];
}

function describeFailures(locale: Locale, { pack, rows }: ClassMarking): string[] {
  const names = stepNames(locale, pack);
  const groups = commonFailures(pack, rows)
    .slice(0, GROUPS_SHOWN)
    .map((group) => {
      const place = [
        names[pack.steps.indexOf(group.step)],
        group.check && plainTitle(locale, group.check),
      ].filter(Boolean);
      const count = translate(locale, overviewText.learners, { count: group.rows.length });
      const learners = group.rows.map(({ label }) => label).join(', ');
      return `${place.join(' / ')} (${count})\n  ${describeGroup(locale, group)}\n  ${learners}`;
    });
  return groups.length > 0 ? [overviewText.commonFailures[locale], ...groups] : [];
}

function cellAsJson(locale: Locale, step: Step, cell: MarkCell): object {
  const { state, hints, solutionSeen, verdict, isOutOfTime, faultyFile } = cell;
  if (faultyFile) return { step: step.id, state, hints, solutionSeen, faultyFile };
  if (isOutOfTime)
    return { step: step.id, state, hints, solutionSeen, message: uncheckedText.answer[locale] };
  if (isPassedEarlier(cell)) return { step: step.id, state, hints, solutionSeen, passedEarlier: true };
  const check = verdict?.failure && failedCheck(step, verdict);
  const message = verdict?.failure && failureMessage(locale, verdict.failure);
  return { step: step.id, state, hints, solutionSeen, check: check && plainTitle(locale, check), message };
}

function asJson(locale: Locale, { pack, rows }: ClassMarking, scale?: Scale): object {
  const stepAsJson = (cell: MarkCell, index: number): object => {
    const step = pack.steps[index] as Step;
    const { practice } = step;
    return {
      ...cellAsJson(locale, step, cell),
      practice,
      points: practice ? 0 : earnedBy(step, cell.verdict),
    };
  };
  return {
    pack: pack.id,
    version: pack.version,
    worth: worthOfPack(pack),
    scale,
    learners: rows.map((row) => ({
      name: row.label,
      file: row.handIn.file.name,
      olderFiles: row.older.map(({ file }) => file.name),
      refused: row.handIn.refusal !== undefined,
      notes: notesOn(locale, pack, row),
      ...(scoreOf(pack, row.handIn, scale) ?? { points: null, grade: scale && null }),
      steps: row.handIn.cells.map(stepAsJson),
    })),
    failures: commonFailures(pack, rows).map((group) => ({
      step: group.step.id,
      check: group.check && plainTitle(locale, group.check),
      message: describeGroup(locale, group),
      learners: group.rows.map(({ label }) => label),
    })),
  };
}
