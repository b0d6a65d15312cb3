import { tokenize, withoutComments } from '../../language/assist/tokens.ts';
import type { LiteralWidget } from '../editor/literal-widgets.ts';
import type { Code, LiteralKind } from './literal-kind.ts';
import { melodyWidgets } from './melody-widgets.ts';
import { pictureWidgets } from './picture-widgets.ts';

const KINDS: readonly LiteralKind[] = [pictureWidgets, melodyWidgets];

/** Room for a picture of the largest screen and a long program. Reading more would hold up typing. */
const LONGEST_SEARCHED = 200_000;

export function findWidgets(code: Omit<Code, 'tokens'>): LiteralWidget[] {
  const tokens = withoutComments(tokenize(code.text.slice(0, LONGEST_SEARCHED)));
  return KINDS.flatMap((kind) => kind({ ...code, tokens }));
}
