import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';
import type { Span } from '../../../language/assist/span.ts';

const LINE = Decoration.line({ class: 'code-step-line' });
const STATEMENT = Decoration.mark({ class: 'code-step' });

export const setStep = StateEffect.define<Span | undefined>();

/** The statement at which the debugger stands. An edit clears it. */
export const stepMark = StateField.define<Span | undefined>({
  create: () => undefined,
  update(step, { docChanged, effects }) {
    for (const effect of effects) if (effect.is(setStep)) return effect.value;
    return docChanged ? undefined : step;
  },
  provide: (field) =>
    EditorView.outerDecorations.compute([field], (state) => {
      const step = state.field(field);
      if (!step) return Decoration.none;
      const statement = step.end > step.start ? [STATEMENT.range(step.start, step.end)] : [];
      return Decoration.set([LINE.range(state.doc.lineAt(step.start).from), ...statement], true);
    }),
});
