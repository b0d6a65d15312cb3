import { LOCALE_NAMES } from '../../../platform/i18n/locale.ts';
import { phrase, type Phrase } from '../../../platform/i18n/message.ts';
import { packText } from '../../../packs/words/packs.ts';
import { faultWordsText, partText } from '../words/proof.ts';
import { expandDiffs } from '../../../packs/expand-diffs.ts';
import type { PackFiles, PackIssue } from '../../../packs/pack.ts';
import { fileText } from '../../../packs/editing/draft-files.ts';
import { asList } from '../../../packs/unknown-values.ts';
import { stepIdsOf, textPath, type StepFiles } from '../../../packs/editing/step-files.ts';
import { mistakePaths } from './steps.ts';
import { languagesOf, shownIn } from '../../../packs/editing/texts.ts';
import { readField } from '../../../packs/editing/yaml-edit.ts';
import { stepFilesOf } from './step-files.ts';
import { usesCheckText } from '../../../steps/checks/uses/words.ts';
import { paintedCheckText } from '../../../steps/design/checks/painted/words.ts';
import { playCheckText } from '../../../steps/checks/play/words.ts';
import { pathCheckText } from '../../../steps/map/checks/path/words.ts';
import { kindOf } from '../../../steps/kinds.ts';

export const STEP_TABS = ['task', 'solution', 'starter', 'answers', 'more'] as const;
export type StepTab = (typeof STEP_TABS)[number];

/** Something to mend, and the place in the studio where that is done. Without a step, it is the pack's own. */
export interface DraftFault {
  readonly stepId?: string;
  readonly tab?: StepTab;
  readonly part?: Phrase;
  readonly what: Phrase;
}

type Place = Pick<DraftFault, 'tab' | 'part'>;

/** What the reader of packs says in terms of files, said in terms of forms. */
const REWORDED = new Map([
  [packText.noChecks.en, faultWordsText.noChecks],
  [usesCheckText.usesComesFirst.en, faultWordsText.usesComesFirst],
  [paintedCheckText.nothingPainted.en, faultWordsText.nothingPainted],
  [packText.badStart.en, faultWordsText.badStart],
  [playCheckText.expectsNothing.en, faultWordsText.expectsNothing],
  [pathCheckText.noRoutes.en, faultWordsText.noRoutes],
] as [string, Phrase['message']][]);

function placeOfField({ kind }: StepFiles, field: string): Place {
  const [, name = '', digits] = /^(\w*)(?:\[(\d+)\])?/.exec(field) ?? [];
  const number = Number(digits);
  if (name === 'checks')
    return { tab: 'solution', part: digits ? phrase(partText.check, { number }) : undefined };
  if (name === 'hints' && digits) return { tab: 'task', part: phrase(partText.hint, { number }) };
  if (name === 'mistakes' && digits) return { tab: 'answers', part: phrase(partText.mistake, { number }) };
  if (name === 'title') return { tab: 'task', part: phrase(partText.title) };
  if (name === kind.files.starterField) return { tab: 'starter', part: phrase(partText.starter) };
  return { tab: kindOf({ kind: kind.name }).solutionFields?.includes(name) ? 'solution' : 'more' };
}

function placeOfIssue(files: PackFiles, step: StepFiles, { file, field, line }: PackIssue): Place {
  const mistake = mistakePaths(files, step.id).indexOf(file) + 1;
  const alternative = step.alternatives.indexOf(file) + 1;
  if (file === step.yaml) return placeOfField(step, field ?? '');
  if (file === step.solution) return { tab: 'solution', part: phrase(partText.solution) };
  if (file === step.starter) return { tab: 'starter', part: phrase(partText.starter) };
  if (file.endsWith('.md')) return { tab: 'task', part: phrase(partText.text) };
  if (mistake) return { tab: 'answers', part: phrase(partText.mistake, { number: mistake }) };
  if (alternative) return { tab: 'answers', part: phrase(partText.alternative, { number: alternative }) };
  return { tab: 'more', part: phrase(partText.file, { file, line }) };
}

export function faultOf(files: PackFiles, found: PackIssue, knownStep?: string): DraftFault {
  const issue = expandDiffs(files).asWritten(found);
  const stepId = knownStep ?? stepIdsOf(files).find((id) => issue.file.startsWith(`${id}/`));
  const reworded = REWORDED.get(issue.what.message.en);
  const what = reworded ? { message: reworded } : issue.what;
  if (stepId !== undefined)
    return { stepId, ...placeOfIssue(files, stepFilesOf(files, stepId), issue), what };
  if (issue.field === 'steps' && stepIdsOf(files).length === 0)
    return { what: phrase(faultWordsText.noSteps) };
  const part =
    issue.field === 'title' || issue.field === 'description'
      ? phrase(partText[issue.field])
      : phrase(partText.file, { file: issue.file, line: issue.line });
  return { part, what };
}

/** What a well-formed pack may still leave blank, to a learner's surprise. */
export function blanksOf(files: PackFiles, stepId: string): DraftFault[] {
  const step = stepFilesOf(files, stepId);
  const { yaml } = step;
  const isBlank = (...route: (string | number)[]): boolean => !shownIn(readField(files, yaml, route), 'en');
  const blanksIn = (list: string, ...inside: string[]): string[] =>
    asList(readField(files, yaml, [list])).flatMap((_, index) =>
      isBlank(list, index, ...inside) ? `${list}[${index + 1}]` : [],
    );
  const fields = [
    ...(isBlank('title') ? ['title'] : []),
    ...blanksIn('hints'),
    ...blanksIn('checks', 'title'),
    ...blanksIn('mistakes', 'message'),
  ];
  const unwritten = languagesOf(files).filter(
    (language) => !fileText(files, textPath(stepId, language))?.trim(),
  );
  return [
    ...unwritten.map((language): DraftFault => ({
      stepId,
      tab: 'task',
      what: phrase(faultWordsText.noText, { language: LOCALE_NAMES[language] }),
    })),
    ...fields.map((field) => ({ stepId, ...placeOfField(step, field), what: phrase(faultWordsText.blank) })),
  ];
}
