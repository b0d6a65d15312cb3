export interface CodeBlock {
  /** The words after the fence, such as `js part`. */
  readonly info: string;
  readonly code: string;
  /** Of the opening fence. */
  readonly line: number;
}

export function codeBlocksOf(markdown: string): CodeBlock[] {
  const blocks: CodeBlock[] = [];
  let open: { info: string; line: number; lines: string[] } | undefined;
  markdown.split('\n').forEach((text, index) => {
    const info = /^\s*```\s*([^`]*)$/.exec(text)?.[1]?.trim();
    if (info === undefined) open?.lines.push(text);
    else if (!open) open = { info, line: index + 1, lines: [] };
    else {
      blocks.push({ info: open.info, line: open.line, code: open.lines.join('\n') });
      open = undefined;
    }
  });
  return blocks;
}
