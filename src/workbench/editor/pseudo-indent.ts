/** Each goes as far as the first sign that tells the keyword from a variable: `case = 3` is an assignment. */
const ELSE = /^\s*(?:else\s*:|else if)/iu;
const CASE = /^\s*case ["\p{L}\d_]/iu;
const METHOD = /^\s*(?:method|constructor) [\p{L}_]/iu;
const TOP_LEVEL = /^\s*(?:class|function) [\p{L}_]/iu;

const HEADS = [ELSE, CASE, METHOD, TOP_LEVEL];

/** A line that has just been typed as far as to show that it ends the block above it. */
export const BLOCK_HEAD = new RegExp(`(?:${HEADS.map(({ source }) => source).join('|')})$`, 'iu');

/** The line before at the same indent or less, then each line whose block holds that one. */
function* outwards(above: string, indent: number): Generator<[line: string, depth: number]> {
  let outer = indent + 1;
  for (const line of above.split('\n').reverse()) {
    const depth = line.search(/[^ ]/);
    if (depth < 0 || depth >= outer || line[depth] === '#') continue;
    yield [line, depth];
    outer = depth;
  }
}

function standsUnder(line: string, other: string): boolean {
  if (METHOD.test(line)) return METHOD.test(other);
  return CASE.test(other) || (ELSE.test(line) && /^\s*(?:if|else if)\b/i.test(other));
}

/**
 * Pseudo-code has no bracket to end a block. So an `else` moves out to the nearest `if` that it can belong to, a `case`
 * or a method to the one before it, and a class or a function to the margin. Undefined for any other line.
 */
export function indentOfHead(above: string, line: string): number | undefined {
  if (!HEADS.some((head) => head.test(line))) return undefined;
  if (TOP_LEVEL.test(line)) return 0;
  const indent = line.search(/[^ ]/);
  for (const [other, depth] of outwards(above, indent)) {
    if (standsUnder(line, other)) return depth;
    if (!METHOD.test(line) && depth < indent && /\bmatch\b/i.test(other)) break;
  }
  return indent;
}
