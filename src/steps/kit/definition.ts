import type { Check, CheckKind } from '../../packs/check-kind.ts';
import type { CheckForm, StepForm } from './step-form.ts';
import type { StepKind } from '../../packs/step-kind.ts';
import type { Message } from '../../platform/i18n/message.ts';
import type { StepView } from './step-view.ts';

/** A kind of check, whole. Its heavy parts load when they are needed. */
export interface CheckDefinition<Own extends Check = Check> extends CheckKind<Own> {
  form(): Promise<{ readonly checkForm: CheckForm }>;
}

/** A kind of step, whole. Its heavy parts load when they are needed. */
export interface StepDefinition<Answer = unknown, Settings = unknown, Parsed = unknown> extends StepKind<
  Answer,
  Settings,
  Parsed
> {
  /** Marks it in a list of steps. The usual kind has none. */
  readonly tag: Message | undefined;
  readonly checks: readonly CheckDefinition[];
  /** Its own fields that the studio shows with the solution. The others are under "More". */
  readonly solutionFields?: readonly string[];
  /** What a learner sees. */
  view(): Promise<{ readonly view: StepView<Settings> }>;
  /** What a teacher sees in the studio. */
  form(): Promise<{ readonly stepForm: StepForm }>;
}
