import type { StepFiles } from '../../packs/editing/step-files.ts';
import type { Runner } from '../../workbench/stage/runner.ts';
import type { Draft } from './draft.ts';
import type { Field } from '../../steps/kit/forms/field.ts';

/** What the parts of a step's page share. */
export interface StepView {
  readonly draft: Draft;
  readonly step: StepFiles;
  /** The step's own fields. */
  readonly fields: Field;
  readonly runner: Runner;
  /** The one fold that is open. */
  opened: string | undefined;
  run(path: string): void;
}
