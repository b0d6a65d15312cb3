import type { Pack, Step } from '../../packs/pack.ts';
import type { Exercise } from '../../packs/exercise.ts';
import type { VariableMeaning } from '../../workbench/debugger/debugging.ts';
import type { WorkSession } from '../../workbench/work-session.ts';
import type { Source } from '../../language/source.ts';
import type { Content } from '../../platform/storage/work.ts';
import type { Failure } from '../../packs/verdict.ts';
import type { Message } from '../../platform/i18n/message.ts';
import type { Frame } from '../../runs/record-frames.ts';

/** A step while a learner has it open. */
export interface Lesson<Settings = unknown> {
  readonly pack: Pack;
  readonly step: Step;
  /** The steps whose answers add up to this step's project. */
  readonly projectSteps: readonly Step[];
  readonly title: string;
  readonly exercise: Exercise<Settings>;
  readonly work: WorkSession;
  /** What runs for the answer. */
  readonly source: Source;
  /** What the learner's answers in this pack add up to, this one included. */
  readonly project: Content;
  /** The step is passed, or an answer to it has been checked. Never in a test. */
  readonly hasTried: boolean;
  check(): Promise<void>;
  rightAnswer(): Promise<string | Failure>;
}

/** A tab beside the task. */
export interface SideTab {
  readonly id: string;
  readonly label: string;
  /** Called when the tab is chosen. */
  load(): Promise<unknown>;
  pane(isShown: boolean): unknown;
}

/** A picture of what to reach: the solution as it plays these keys, or one still screen. */
export type Goal = { readonly keys: string } | { readonly still: Frame };

/** A start that is made from the learner's own work. */
export interface OwnStart {
  readonly content: Content;
  /** The step that must be passed for it to be the better start. */
  readonly origin: string | undefined;
}

/** What a learner sees of one kind of step. Each `unknown` is a Lit template. */
export interface StepView<Settings = unknown> {
  /** The answer is typed in the code editor. */
  readonly hasEditor: boolean;
  /** Check also runs the program, so that the screen shows what the verdict is about. */
  readonly runsWithCheck: boolean;
  /** Where the learner answers. `check` does what the Check button does. */
  work(lesson: Lesson<Settings>, check: () => unknown): unknown;
  /** Undefined when there is nothing to run. */
  textToRun(lesson: Lesson<Settings>): string | undefined;
  /** The solution beside the learner's attempt. */
  solution(lesson: Lesson<Settings>): Promise<unknown>;
  readonly isSolutionNarrow?: boolean;
  /** This step has none to show. */
  lacksSolution?(lesson: Lesson<Settings>): boolean;
  /** For the Check button, where nothing is checked. */
  readonly checkLabel?: Message;
  /** Takes the place of the LED screen. */
  stage?(lesson: Lesson<Settings>): unknown;
  /** Names the tab that holds `stage` on a phone. Without it, there is none. */
  readonly stageLabel?: Message;
  goal?(lesson: Lesson<Settings>): Goal | undefined;
  sideTabs?(lesson: Lesson<Settings>): SideTab[];
  /** The variables that the debugger shows first. */
  variableMeanings?(lesson: Lesson<Settings>): readonly VariableMeaning[];
  /** Where it gives something, that takes the place of a failure's two screens. */
  failureDetail?(lesson: Lesson<Settings>, failure: Failure): unknown;
  failureActions?(lesson: Lesson<Settings>, failure: Failure): unknown;
  /** What a teacher needs, besides the answer, to understand it. */
  background?(lesson: Lesson<Settings>): unknown;
  /** What goes on from an earlier step's answer. Without it, all does. */
  carryOver?(earlier: Content): Content;
  startFromProject?(projectSteps: readonly Step[], project: Content): Promise<OwnStart | undefined>;
}
