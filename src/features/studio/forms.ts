import type { StepForm, CheckForm } from '../../steps/kit/step-form.ts';
import { STEP_KINDS } from '../../steps/kinds.ts';
import { checkKindsOf, type StepKind } from '../../packs/step-kind.ts';
import type { StepEditing } from '../../steps/kit/forms/step-editing.ts';
import type { Draft } from './draft.ts';

/** The forms of every kind of step and check, by the kind's name. */
export class Forms {
  private constructor(
    private readonly steps: ReadonlyMap<string, StepForm>,
    private readonly checks: ReadonlyMap<string, CheckForm>,
  ) {}

  static async load(): Promise<Forms> {
    const [steps, checks] = await Promise.all([
      Promise.all(STEP_KINDS.map(async (kind) => [kind.name, (await kind.form()).stepForm] as const)),
      Promise.all(
        checkKindsOf(STEP_KINDS).map(async (kind) => [kind.name, (await kind.form()).checkForm] as const),
      ),
    ]);
    return new Forms(new Map(steps), new Map(checks));
  }

  ofStep({ name }: StepKind): StepForm {
    return this.steps.get(name) as StepForm;
  }

  /** A draft may name a kind that does not exist. */
  ofCheck(name: string): CheckForm | undefined {
    return this.checks.get(name);
  }
}

/** What the studio's own parts of a step's page share. */
export interface StudioStep extends StepEditing {
  readonly draft: Draft;
  readonly forms: Forms;
  readonly form: StepForm;
}
