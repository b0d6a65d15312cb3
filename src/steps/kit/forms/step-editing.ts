import type { PackFiles } from '../../../packs/pack.ts';
import type { Locale } from '../../../platform/i18n/locale.ts';
import type { StepFiles } from '../../../packs/editing/step-files.ts';
import type { Field } from './field.ts';
import type { Runner } from '../../../workbench/stage/runner.ts';

/** A pack while it is being written. */
export interface EditedPack {
  readonly files: PackFiles;
  /** The language in which texts are being written. */
  readonly language: Locale;
  /** Changes of one `group`, such as the typing in one field, are undone together. */
  change(edit: (files: PackFiles) => PackFiles, group?: string): void;
}

/** What the parts of a step's page in the studio share. */
export interface StepEditing {
  readonly draft: EditedPack;
  readonly step: StepFiles;
  /** The step's own fields. */
  readonly fields: Field;
  readonly runner: Runner;
  /** The one fold that is open. */
  opened: string | undefined;
  run(path: string): void;
}
