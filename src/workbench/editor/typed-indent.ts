/**
 * Enter indents the new line. Whoever copies a printed block then types its spaces too, so those count towards the
 * indent that is there already. Fewer spaces than on the line above lead back out of a block.
 */
export interface TypedIndent {
  /** The spaces typed since Enter, while nothing else has been. */
  readonly spaces?: number;
  /** The indent that Enter gave. */
  readonly given?: number;
  /** How much deeper this line stands than it was typed, as when a block is copied into a function. */
  readonly shift?: number;
  readonly shiftAbove?: number;
  readonly isAfterEmptyLine?: boolean;
}

export function afterEnter({ spaces, shift, shiftAbove }: TypedIndent): TypedIndent {
  return { spaces: 0, shiftAbove: spaces === 0 ? shiftAbove : shift, isAfterEmptyLine: spaces === 0 };
}

export function afterOtherEdit({ shift }: TypedIndent): TypedIndent {
  return { shift };
}

/** The line's indent after one more space. Undefined for an ordinary space. */
export function afterSpace(
  typed: TypedIndent,
  beforeCaret: string,
): { indent: string; typed: TypedIndent } | undefined {
  if (typed.spaces === undefined || /[^ ]/.test(beforeCaret)) return undefined;
  const { given = beforeCaret.length, shiftAbove } = typed;
  const spaces = typed.spaces + 1;
  const width = Math.min(Math.max(given, spaces), spaces + (shiftAbove ?? Infinity));
  return { indent: ' '.repeat(width), typed: { spaces, given, shift: width - spaces, shiftAbove } };
}

/**
 * The indent of a line of pseudo-code that is begun with no space. Whoever typed the spaces of a block, left a line empty
 * and now types none is back at the margin. Undefined when the indent that Enter gave stays.
 */
export function indentAtMargin(typed: TypedIndent, beforeCaret: string): string | undefined {
  const { spaces, shiftAbove, isAfterEmptyLine } = typed;
  if (spaces !== 0 || !isAfterEmptyLine || shiftAbove === undefined || /[^ ]/.test(beforeCaret))
    return undefined;
  return beforeCaret.slice(0, shiftAbove);
}

const TEXT_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`|\/\*[^]*?\*\/|\/\/.*|#(?=\s).*/g;

/** The indent of the line with the last bracket that is still open. It needs no syntax tree, which a slow computer may lack yet. */
export function indentOfOpening(above: string): number | undefined {
  const open: number[] = [];
  for (const line of above.replace(TEXT_OR_COMMENT, '_').split('\n')) {
    const indent = line.replaceAll('\t', '  ').search(/\S/);
    for (const [bracket] of line.matchAll(/[{[()\]}]/g)) {
      if ('{[('.includes(bracket)) open.push(indent);
      else open.pop();
    }
  }
  return open.at(-1);
}
