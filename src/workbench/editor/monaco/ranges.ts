import { Range, type editor } from 'monaco-editor/editor';
import type { Span } from '../../../language/assist/span.ts';

export function rangeOf(model: editor.ITextModel, { start, end }: Span): Range {
  return Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
}
