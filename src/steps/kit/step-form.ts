import type { Message } from '../../platform/i18n/message.ts';
import type { Language } from '../../language/source.ts';
import type { Exercise } from '../../packs/exercise.ts';
import type { StepEditing } from './forms/step-editing.ts';
import type { Control } from './forms/controls.ts';
import type { StepFiles } from '../../packs/editing/step-files.ts';
import type { Fields } from '../../packs/unknown-values.ts';
import type { Field } from './forms/field.ts';

/** One entry of "Add a step". */
export interface StepOffer {
  readonly name: Message;
  readonly help: Message;
  readonly language?: Language;
  /** What the new step's own fields hold. */
  readonly fields?: Fields;
}

/** What a printed worksheet has under a step's task. It never gives the answer away. */
export interface OnPaper {
  /** What the learner needs in order to answer, as a Lit template. */
  readonly given?: unknown;
  /** The rows of a screen, for an empty grid of that size. */
  readonly grid?: readonly string[];
  /** Ruled lines to write on. */
  readonly lines: number;
}

/** What a teacher sees of one kind of step. Each `unknown` is a Lit template. */
export interface StepForm {
  readonly offers: readonly StepOffer[];
  /** A program can be run, on a screen beside the form. */
  readonly runs: boolean;
  /** Where the usual words do not fit. */
  readonly labels?: Partial<Record<'solution' | 'solutionHelp' | 'starter' | 'mistakesHelp', Message>>;
  /** One answer file, in the editor that a learner would use for it. For a kind with no such files, what stands for its solution. */
  answerEditor(editing: StepEditing, path: string, label: string): unknown;
  /** A known mistake, for a kind that writes those in `step.yaml`. */
  writtenAnswer?(editing: StepEditing): Control;
  aboveSolution?(editing: StepEditing): unknown;
  belowSolution?(editing: StepEditing): unknown;
  /** Controls for the "More" tab, by the name of their field. */
  settings?(editing: StepEditing): Record<string, Control>;
  /** Without it, a worksheet has only lines to write on. */
  onPaper?(exercise: Exercise): OnPaper;
  /** The words for starting from the learner's project, if these earlier steps allow that. */
  projectStart?(earlier: readonly StepFiles[]): Message | undefined;
}

/** What a teacher sees of one kind of check. */
export interface CheckForm {
  readonly name: Message;
  readonly help: Message;
  /** The fields that it has besides its title and message. */
  control(stepId: string): Control;
  /** A screen to show beside its title. */
  picture?(check: Field): readonly string[] | undefined;
}
