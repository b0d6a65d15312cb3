import type { Locale } from '../../../platform/i18n/locale.ts';
import { phrase, type Message, type Phrase } from '../../../platform/i18n/message.ts';
import { faultWordsText, partText } from '../words/proof.ts';
import { expandDiffs } from '../../../packs/expand-diffs.ts';
import type { IssueCode, PackFiles, PackIssue } from '../../../packs/pack.ts';
import { stepIdsOf, type StepFiles } from '../../../packs/editing/step-files.ts';
import { textFaults } from '../../../packs/prove-texts.ts';
import { staleTranslations } from '../../../packs/translations.ts';
import { NOTES_YAML } from '../../../packs/pack-versions.ts';
import { draftChapters } from './chapters.ts';
import { mistakePaths } from './steps.ts';
import { stepFilesOf } from './step-files.ts';
import { kindOf } from '../../../steps/kinds.ts';
import { letterOf } from '../../../steps/question/choices.ts';
import { questionFormText } from '../../../steps/question/form-words.ts';

export const STEP_TABS = ['task', 'solution', 'starter', 'answers', 'more'] as const;
export type StepTab = (typeof STEP_TABS)[number];

/** Something to mend, and the place in the studio where that is done. Without a step, it is the pack's own. */
export interface DraftFault {
  readonly stepId?: string;
  readonly tab?: StepTab;
  readonly part?: Phrase;
  readonly what: Phrase;
  /** The language in which to write, to mend it. */
  readonly language?: Locale;
  /** For a text that changed in some languages: notes that the others still hold. */
  readonly confirm?: (files: PackFiles) => PackFiles;
}

type Place = Pick<DraftFault, 'tab' | 'part'>;

/** What the reader of packs says in terms of files, said in terms of forms. */
const REWORDED: Record<IssueCode, Message> = {
  'no-checks': faultWordsText.noChecks,
  'uses-comes-first': faultWordsText.usesComesFirst,
  'nothing-painted': faultWordsText.nothingPainted,
  'bad-start': faultWordsText.badStart,
  'expects-nothing': faultWordsText.expectsNothing,
  'no-routes': faultWordsText.noRoutes,
};

function partOfCheck(number: number, field: string): Phrase {
  const requirement = /\.require\[(\d+)\]/.exec(field)?.[1];
  if (requirement) return phrase(partText.requirement, { number, requirement });
  const name = /\.messages\.(\w+)/.exec(field)?.[1];
  return name ? phrase(partText.checkMessage, { number, name }) : phrase(partText.check, { number });
}

function namedPart(field: string): Phrase | undefined {
  const [group, name = ''] = field.split('.');
  const number = /^chapters\[(\d+)\]/.exec(field)?.[1];
  if (number) return phrase(partText.chapter, { number });
  if (group === 'roles' && name) return phrase(partText.role, { name });
  if (group === 'words' && name) return phrase(partText.word, { name });
  if (group === 'ask' || group === 'title' || group === 'description') return phrase(partText[group]);
  return undefined;
}

function partOfNotes(files: PackFiles, field: string, line: number): Phrase {
  const number = draftChapters(files).find(({ id }) => id === field.split('.')[0])?.index;
  return number === undefined
    ? phrase(partText.file, { file: NOTES_YAML, line })
    : phrase(partText.chapter, { number: number + 1 });
}

/** A field of `pack.yaml` that a kind adds is edited beside the solution of any step of that kind. */
function placeInPack(files: PackFiles, { file, field = '', line }: PackIssue): Omit<DraftFault, 'what'> {
  if (file === NOTES_YAML) return { part: partOfNotes(files, field, line) };
  const part = namedPart(field) ?? phrase(partText.file, { file, line });
  const [name = ''] = field.split('.');
  const stepId = stepIdsOf(files).find((id) =>
    kindOf({ kind: stepFilesOf(files, id).kind.name }).solutionFields?.includes(name),
  );
  return stepId === undefined ? { part } : { stepId, tab: 'solution', part };
}

function placeOfField({ kind }: StepFiles, field: string): Place {
  const [, name = '', digits] = /^(\w*)(?:\[(\d+)\])?/.exec(field) ?? [];
  const number = Number(digits);
  if (name === 'checks') return { tab: 'solution', part: digits ? partOfCheck(number, field) : undefined };
  if (name === 'hints' && digits) return { tab: 'task', part: phrase(partText.hint, { number }) };
  if (name === 'mistakes' && digits) return { tab: 'answers', part: phrase(partText.mistake, { number }) };
  if (name === 'choices' && digits)
    return { tab: 'solution', part: phrase(questionFormText.choice, { letter: letterOf(number - 1) }) };
  if (name === 'title') return { tab: 'task', part: phrase(partText.title) };
  if (name === kind.files.starterField) return { tab: 'starter', part: phrase(partText.starter) };
  return {
    tab: kindOf({ kind: kind.name }).solutionFields?.includes(name) ? 'solution' : 'more',
    part: namedPart(field),
  };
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
  const what = issue.code ? { message: REWORDED[issue.code] } : issue.what;
  const { language } = issue;
  if (stepId !== undefined)
    return { stepId, ...placeOfIssue(files, stepFilesOf(files, stepId), issue), what, language };
  if (issue.field === 'steps' && stepIdsOf(files).length === 0)
    return { what: phrase(faultWordsText.noSteps) };
  return { ...placeInPack(files, issue), what, language };
}

/** What is wrong in a draft's texts, whether or not its steps can be read. */
export function faultsOfTexts(files: PackFiles): DraftFault[] {
  return [
    ...textFaults(files).map((issue) => faultOf(files, issue)),
    ...staleTranslations(files).map(({ issue, confirm }) => ({ ...faultOf(files, issue), confirm })),
  ];
}
