import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';

const LINE = Decoration.line({ class: 'code-marked-line' });

export const setMarkedLines = StateEffect.define<readonly number[]>();

export const markedLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { changes, effects, newDoc }) {
    for (const effect of effects) {
      if (!effect.is(setMarkedLines)) continue;
      const lines = effect.value.filter((line) => line <= newDoc.lines);
      return Decoration.set(
        lines.map((line) => LINE.range(newDoc.line(line).from)),
        true,
      );
    }
    return marks.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});
