import { RangeSet, StateEffect, StateField, type EditorState } from '@codemirror/state';
import { gutterLineClass } from '@codemirror/view';
import { MOST_BREAKPOINTS } from '../editor.ts';
import { MarginClass } from './margin-class.ts';

const BREAKPOINT = new MarginClass('has-breakpoint');

/** Carries a line's number. */
export const toggleBreakpoint = StateEffect.define<number>();

function toggled({ doc }: EditorState, offsets: readonly number[], line: number): number[] {
  const { from, to, text } = doc.line(line);
  const others = offsets.filter((offset) => offset < from || offset > to);
  const firstWord = to - text.trimStart().length;
  return others.length < offsets.length ? others : [...others, firstWord].slice(-MOST_BREAKPOINTS);
}

/** Each is kept as the offset of its line's first word, so that Enter in front of that takes the breakpoint along. */
export const breakpoints = StateField.define<readonly number[]>({
  create: () => [],
  update(before, transaction) {
    const { docChanged, changes, effects } = transaction;
    let offsets = docChanged && before.length > 0 ? before.map((each) => changes.mapPos(each, 1)) : before;
    for (const effect of effects)
      if (effect.is(toggleBreakpoint)) offsets = toggled(transaction.startState, offsets, effect.value);
    return offsets;
  },
  provide: (field) =>
    gutterLineClass.compute([field], (state) =>
      RangeSet.of(
        state.field(field).map((offset) => BREAKPOINT.range(state.doc.lineAt(offset).from)),
        true,
      ),
    ),
});

export function breakpointLines(state: EditorState): number[] {
  return [...new Set(state.field(breakpoints).map((offset) => state.doc.lineAt(offset).number))];
}
